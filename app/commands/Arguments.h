#pragma once

#include "app/commands/HostArguments.h"
#include "app/workspace/Workspace.h"

namespace gpudesk {

class CommandContext;
struct Report;

/// The changes that `setup` is to make.
struct SetupArguments
{
    std::optional<QString> labFile;
    std::optional<QString> loginName;
    std::optional<QString> gateway;
    std::optional<QString> server;
    QStringList added;
    QStringList removed;
};

/// What was typed after a command's name, not yet checked. Each command reads the fields of its own options.
struct Arguments
{
    using Text = std::optional<QString>;

    QStringList operands;
    Text gpus;
    Text duration;
    Text sizes;
    Text kernelFile;
    QString environment;
    QStringList hosts;
    QStringList nodes;
    QStringList gpuModels;
    QStringList devices;
    QStringList exports;
    HostArguments hostOptions;
    bool book = false;
    bool detach = false;
    bool brief = false;
    bool json = false; ///< For a command that prints as it goes.
    SetupArguments setup;
    BenchRequest bench; ///< Those options of `bench` that need no reading.
};

/// The Arguments outlive the reply.
using Command = std::function<Reply<Report>(CommandContext &, const Arguments &)>;

} // namespace gpudesk
