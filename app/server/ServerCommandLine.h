#pragma once

#include "app/server/ServerCommands.h"

namespace gpudesk {

struct ServerCommandLine
{
    ServerOptions options;
    Reply<Report> (*run)(ServerContext &) = serveLab;
    QString help; ///< If that, or the version, is all that was asked for.

    static Result<ServerCommandLine> parse(int argc, const char *const *argv);
};

} // namespace gpudesk
