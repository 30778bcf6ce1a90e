#pragma once

#include "app/commands/HostArguments.h"
#include "app/workspace/Workspace.h"

namespace gpudesk {

class CommandContext;
struct Report;

/// What was typed after a command's name, not yet checked. Each command reads the fields of its own options.
struct Arguments
{
    using Text = std::optional<QString>;

    QStringList operands;
    Text host;
    Text gpus;
    Text from;
    Text until;
    Text duration;
    Text title;
    Text user;
    Text sizes;
    Text kernelFile;
    std::optional<int> revision;
    QStringList hosts;
    QStringList devices;
    QStringList exports;
    HostArguments hostOptions;
    bool book = false;
    BenchRequest bench; ///< Those options of `bench` that need no reading.
};

using Command = Reply<Report> (*)(CommandContext &, const Arguments &);

} // namespace gpudesk
