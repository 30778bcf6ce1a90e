#pragma once

#include "tests/testlab/TestLab.h"

#include <QFile>

#include <fcntl.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

namespace gpudesk {

/// A terminal of the test's own, and the only one that gpu1's `who` names.
class OwnTerminal
{
public:
    explicit OwnTerminal(const TestLab &servers)
    {
        EXPECT_TRUE(m_master.open(posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK),
                                  QIODevice::ReadOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle));
        EXPECT_EQ(unlockpt(m_master.handle()), 0);
        m_device = ptsname(m_master.handle());
        EXPECT_EQ(chown(m_device.constData(), getpwnam(qPrintable(servers.login()))->pw_uid, getegid()), 0);
        putFile(servers.path("gpu1/bin/who"), "#!/bin/sh\necho " + servers.login().toUtf8() + ' '
                                                  + m_device.mid(qstrlen("/dev/")) + " Jan 11 09:00\n");
    }

    void setMode(mode_t mode) const { EXPECT_EQ(chmod(m_device.constData(), mode), 0); }
    QByteArray shown() { return m_shown += m_master.read(4096); }

private:
    QFile m_master;
    QByteArray m_device;
    QByteArray m_shown;
};

} // namespace gpudesk
