#include "core/remote/ProxyCommand.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QProcessEnvironment>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <csignal>
#include <vector>

namespace gpudesk {
namespace {

/// Texts in the form of argv.
class CStrings
{
public:
    explicit CStrings(const QStringList &texts)
    {
        m_texts.reserve(texts.size());
        for (const QString &text : texts)
            m_pointers.push_back(m_texts.emplace_back(text.toLocal8Bit()).data());
        m_pointers.push_back(nullptr);
    }

    char *const *get() const { return m_pointers.data(); }

private:
    std::vector<QByteArray> m_texts;
    std::vector<char *> m_pointers;
};

/// In a session of its own, with `streams` as its first three descriptors. Returns 0 or an errno value.
int spawnInSession(pid_t &id, const CStrings &arguments, const CStrings &environment, const std::array<int, 3> &streams)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < std::ssize(streams); ++i)
        posix_spawn_file_actions_adddup2(&actions, streams.at(i), i);

    sigset_t ignoredByUs;
    sigemptyset(&ignoredByUs);
    sigaddset(&ignoredByUs, SIGPIPE);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignoredByUs);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);

    const int error = posix_spawn(&id, *arguments.get(), &actions, &attributes, arguments.get(), environment.get());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

} // namespace

ProxyCommand::ProxyCommand(const QString &command, bool isAttended)
{
    Descriptor theirSocket;
    Descriptor theirErrors;
    std::tie(m_socket, theirSocket) = Descriptor::socketPair();
    std::tie(m_errors, theirErrors) = Descriptor::socketPair();
    fcntl(theirErrors.get(), F_SETFL, O_NONBLOCK); // It is read only after a failure, and must not fill up and block.

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (!isAttended)
        environment.insert("SSH_ASKPASS_REQUIRE", "never");
    const QString shell = environment.value("SHELL", "/bin/sh"); // As ssh does it.
    m_startError =
        spawnInSession(m_id, CStrings({shell, "-c", "exec " + command}), CStrings(environment.toStringList()),
                       {theirSocket.get(), theirSocket.get(), theirErrors.get()});
}

ProxyCommand::~ProxyCommand()
{
    if (m_startError == 0) {
        kill(-m_id, SIGKILL);
        waitpid(m_id, nullptr, 0);
    }
}

Result<Descriptor> ProxyCommand::takeSocket()
{
    if (m_startError != 0)
        return Error{"unreachable",
                     Tr::tr("Cannot start a shell for the ProxyCommand: %1.").arg(qt_error_string(m_startError))};
    return std::move(m_socket);
}

QString ProxyCommand::complaint() const
{
    std::array<char, 600> text{}; // A few lines, which is what a message has room for.
    const ssize_t size = recv(m_errors.get(), text.data(), text.size(), MSG_DONTWAIT | MSG_PEEK);
    return printable(QString::fromLocal8Bit(text.data(), std::max<ssize_t>(size, 0))).simplified();
}

} // namespace gpudesk
