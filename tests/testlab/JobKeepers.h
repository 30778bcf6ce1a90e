#pragma once

#include "tests/testlab/Testing.h"

#include <QDir>

#include <csignal>

namespace gpudesk {

/// Plain jobs outlive their connection, and so would outlive a test that has failed. This ends those of a home.
inline void endJobsIn(const QString &home)
{
    for (const QFileInfo &job :
         QDir(home + "/.local/state/gpudesk/jobs").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (!QFile::exists(job.filePath() + "/keeper"))
            continue;
        const int pid = contentsOf(job.filePath() + "/keeper").split(' ').first().toInt();
        if (pid > 1 && QFileInfo(QString("/proc/%1/cwd").arg(pid)).canonicalFilePath() == job.canonicalFilePath())
            kill(-pid, SIGKILL);
    }
}

} // namespace gpudesk
