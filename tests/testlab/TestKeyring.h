#pragma once

#include "tests/testlab/TestBus.h"

namespace gpudesk {

/// A real gnome-keyring on a bus of its own, which the programs that the test starts take for the session's.
class TestKeyring
{
public:
    TestKeyring()
    {
        qputenv("DBUS_SESSION_BUS_ADDRESS", m_bus.address());
        startDaemon({"--unlock"});
    }

    ~TestKeyring()
    {
        qputenv("DBUS_SESSION_BUS_ADDRESS", m_earlierAddress);
        stop(m_daemon);
    }

    Q_DISABLE_COPY_MOVE(TestKeyring)

    void lock()
    {
        stop(m_daemon);
        startDaemon({});
    }

    static qsizetype entries()
    {
        return ask("org.freedesktop.secrets", "/org/freedesktop/secrets/collection/login",
                   {"org.freedesktop.DBus.Properties.Get", "string:org.freedesktop.Secret.Collection", "string:Items"})
            .count("object path");
    }
    QString home() const { return m_home.path(); }

private:
    static QByteArray ask(const QString &service, const QString &object, const QStringList &call)
    {
        return runTool("dbus-send", QStringList{"--session", "--print-reply", "--dest=" + service, object} + call);
    }

    void start(QProcess &process, const QString &program, const QStringList &arguments) const
    {
        process.setEnvironment(
            {"HOME=" + home(), "XDG_RUNTIME_DIR=" + home(), "DBUS_SESSION_BUS_ADDRESS=" + m_bus.address()});
        process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
        process.start(program, arguments);
    }

    void startDaemon(const QStringList &arguments)
    {
        start(m_daemon, "gnome-keyring-daemon", QStringList{"--foreground", "--components=secrets"} + arguments);
        m_daemon.write("the keyring's password");
        m_daemon.closeWriteChannel();
        EXPECT_TRUE(eventually(
            [] {
                return ask("org.freedesktop.DBus", "/", {"org.freedesktop.DBus.ListNames"})
                    .contains("org.freedesktop.secrets");
            },
            30s));
    }

    static void stop(QProcess &process)
    {
        process.terminate();
        process.waitForFinished();
    }

    QByteArray m_earlierAddress = qgetenv("DBUS_SESSION_BUS_ADDRESS");
    QTemporaryDir m_home;
    TestBus m_bus;
    QProcess m_daemon;
};

} // namespace gpudesk
