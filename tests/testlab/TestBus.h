#pragma once

#include "tests/testlab/Testing.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

#include <sys/prctl.h>

#include <csignal>

namespace gpudesk {

/// A real dbus-daemon of the test's own, which starts no service by itself.
class TestBus
{
public:
    TestBus()
    {
        putFile(m_folder.filePath("bus.conf"),
                "<busconfig><listen>" + address() + R"(</listen><policy context="default">
            <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>)");
        m_daemon.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
        m_daemon.start("dbus-daemon", {"--nofork", "--config-file", m_folder.filePath("bus.conf")});
        EXPECT_TRUE(eventually([this] { return QFile::exists(m_folder.filePath("bus")); }));
    }

    ~TestBus()
    {
        m_daemon.terminate();
        m_daemon.waitForFinished();
    }

    Q_DISABLE_COPY_MOVE(TestBus)

    QByteArray address() const { return "unix:path=" + m_folder.filePath("bus").toUtf8(); }

private:
    QTemporaryDir m_folder;
    QProcess m_daemon;
};

} // namespace gpudesk
