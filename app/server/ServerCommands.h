#pragma once

#include "app/server/ServerOptions.h"
#include "app/terminal/Console.h"
#include "core/base/Reply.h"

namespace gpudesk {

/// Lives until a command has reported. It is the receiver of the command's replies, and the parent of what it needs.
class ServerContext : public QObject
{
public:
    explicit ServerContext(ServerOptions options) : m_options(std::move(options)) {}

    const ServerOptions &options() const { return m_options; }
    const Clock &clock() const { return m_clock; }

    ~ServerContext() override { qDeleteAll(QObjectList(children())); } // They may refer to the options and the clock.

private:
    ServerOptions m_options;
    SystemClock m_clock;
};

struct ServerCommand
{
    /// "FILE" is an operand that must be given, "--to ADDRESS" an option and "--force" a flag. ServerOptions::own has
    /// them under their first word.
    struct Word
    {
        const char *form;
        QString help;
    };

    const char *name;
    Reply<Report> (*run)(ServerContext &);
    QString help;
    QList<Word> words{};
};

QList<ServerCommand> serverCommands();

/// What runs when no command is given.
Reply<Report> serveLab(ServerContext &context);
Reply<Report> relayToServer(ServerContext &context);
Reply<Report> checkServer(ServerContext &context);
Reply<Report> backUpData(ServerContext &context);
Reply<Report> restoreData(ServerContext &context);
Reply<Report> adoptLedger(ServerContext &context);

} // namespace gpudesk
