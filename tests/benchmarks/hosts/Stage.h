#pragma once

#include "tests/testlab/TestLab.h"

#include <QElapsedTimer>

namespace gpudesk {

/// Any number of hosts, des001 and up, behind one real sshd. Each is a connection of its own to the same two cards.
class ReplayedRoom
{
public:
    enum class Processors { All, Half };

    explicit ReplayedRoom(Processors processors = Processors::All);

    TestLab &servers() { return *m_servers; }
    /// The seconds that `ssh HOST nvidia-smi -q -x` takes on so many hosts at once.
    double timeOpenSsh(int hostCount) const;

private:
    std::optional<TestLab> m_servers;
};

/// The window in a process of its own, with the orders of runPuppet(). A host that fails makes it throw.
class MeasuredWindow
{
public:
    MeasuredWindow(ReplayedRoom &room, int hostCount);

    /// The seconds from the start of the process until it says `word`.
    double timeUntil(const QByteArray &word);
    /// The numbers in the answer.
    QList<double> order(const QByteArray &word);
    double timeOf(const QByteArray &word);
    /// Until the process has ended.
    double timeQuitting();

    /// Of all its threads and finished children.
    double processorSeconds() const;
    double peakMegabytes() const;

private:
    QByteArrayList awaitLine(const QByteArray &word);

    QTemporaryDir m_folder;
    QElapsedTimer m_age;
    QProcess m_process;
};

} // namespace gpudesk
