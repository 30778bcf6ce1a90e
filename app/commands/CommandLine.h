#pragma once

#include "app/commands/Arguments.h"

namespace gpudesk {

/// What the program was asked to do.
struct CommandLine
{
    /// How far a command goes in a lab with a server.
    enum class Reach { ThisComputer, Server, Hosts };

    Options options;
    Reach reach = Reach::Server;
    bool json = false;
    bool drawsCharts = false; ///< The command needs fonts and a painter, though no display.
    bool remember = false;
    QString screenshotFolder;
    Command command; ///< None: the window.
    Arguments arguments;
    QString help;          ///< Of the command, or of the whole program.
    bool helpOnly = false; ///< `help` is all that was asked for.

    static Result<CommandLine> parse(int argc, const char *const *argv);
};

} // namespace gpudesk
