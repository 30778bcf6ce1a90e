#include "core/base/Files.h"
#include "core/bench/Benchmark.h"
#include "core/inventory/HostPoller.h"
#include "tests/ui/window/WindowFixture.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThreadPool>

#include <malloc.h>

#include <csignal>
#include <cstdio>

namespace gpudesk {
namespace {

/// What this process holds.
struct Holdings
{
    qsizetype threads = 0;
    qsizetype descriptors = 0;
    qint64 heapBytes = 0;

    static Holdings now()
    {
        QThreadPool::globalInstance()->waitForDone(); // Its idle threads end.
        const auto count = [](const char *folder) {
            return QDir(folder).entryList(QDir::AllEntries | QDir::System).size();
        };
        const auto heap = mallinfo2();
        return {count("/proc/self/task"), count("/proc/self/fd"), qint64(heap.uordblks + heap.hblkhd)};
    }
};

/// The real window on hosts that fail in every way, round after round, for GPUDESK_SOAK_SECONDS.
class Soak : public Window
{
protected:
    void SetUp() override
    {
        servers.configureServer("MaxStartups 100");
        servers.configureSsh("ServerAliveInterval 1\nServerAliveCountMax 1");
        open("timeout = \"3s\"\npoll_interval = \"1s\"\nhosts = [{name = \"gpu[1-3]\"}]");
    }

    void goThroughEveryFault()
    {
        duringBenchmark([this] { cutConnections(); });
        duringBenchmark([this] { freezeConnections(); });
        duringBenchmark([this] { switchOffAndOn(); });
        hangDriver();
    }

    /// Presses Try again on each host until it answers.
    void awaitRecovery()
    {
        for (const LabHost &host : workspace->lab().hosts) {
            const auto answers = [&] { return must(workspace->hosts().retry(host.name)).state == HostState::Ok; };
            ASSERT_TRUE(eventually(answers)) << qPrintable(workspace->hosts().snapshot(host.name).problem);
        }
    }

    /// The command lines of all that was started through a connection. Each has its host's folder in its environment.
    QStringList processesOnHosts() const
    {
        QStringList found;
        for (const QString &pid : QDir("/proc").entryList({"[0-9]*"})) {
            const Result<QByteArray> environment = readFile("/proc/" + pid + "/environ", 1);
            if (!environment || !environment->contains("HOME=" + servers.path("gpu").toUtf8()))
                continue;
            if (Result<QByteArray> commandLine = readFile("/proc/" + pid + "/cmdline", 1))
                found << commandLine->replace('\0', ' ');
        }
        return found;
    }

    /// Null if the host was too slow for the lab's short timeout.
    std::unique_ptr<Benchmark> tryEndlessBenchmark()
    {
        BenchRequest request;
        request.targets = {{workspace->lab().hosts[0]}};
        request.workloads = QStringList{"scale"};
        request.backends = QStringList{"cpu"};
        request.threads = 1;
        request.quick = true;
        for (int size = 1; size < 1000; ++size)
            request.sizes << QString::number(200'000 + size);
        const auto decline = [](const QString &, const QString &) -> Reply<bool> { return false; };
        auto benchmark = std::make_unique<Benchmark>(workspace->bench(), request, decline);

        QObject receiver;
        bool isOver = false;
        benchmark->outcome().then(&receiver, [&](const Result<> &) { isOver = true; });
        EXPECT_TRUE(eventually([&] { return isOver || !benchmark->run().results.isEmpty(); }));
        return isOver ? nullptr : std::move(benchmark);
    }

    std::unique_ptr<Benchmark> startEndlessBenchmark()
    {
        std::unique_ptr<Benchmark> benchmark;
        if (!eventually([&] { return benchmark || (benchmark = tryEndlessBenchmark()); }))
            throw std::runtime_error("No benchmark came to a result.");
        return benchmark;
    }

    void hangDriverOf(const QString &host)
    {
        QFile::remove(servers.homeOf(host) + "/hung");
        servers.setNvidiaSmi(host, "touch ~/hung; exec sleep 600");
        ASSERT_TRUE(eventually([&] {
            workspace->hosts().refresh(host);
            return QFile::exists(servers.homeOf(host) + "/hung");
        }));
    }

private:
    void duringBenchmark(const std::function<void()> &fault)
    {
        const std::unique_ptr<Benchmark> benchmark = startEndlessBenchmark();
        for (const LabHost &host : workspace->lab().hosts)
            workspace->hosts().refresh(host.name);
        fault();
        EXPECT_THAT(outcomeOf(await(benchmark->outcome())), Says("unreachable:"));
        awaitRecovery();
    }

    void cutConnections() { servers.signalConnections(SIGKILL); }

    void freezeConnections()
    {
        servers.signalConnections(SIGSTOP);
        EXPECT_TRUE(eventually([&] { return workspace->hosts().snapshot("gpu1").state == HostState::Unreachable; }));
        servers.signalConnections(SIGCONT);
    }

    void switchOffAndOn()
    {
        const QByteArray usual = contentsOf(servers.sshConfig());
        servers.configureSsh("Port " + QByteArray::number(unusedPort()));
        cutConnections();
        for (int attempt = 0; attempt < 2; ++attempt)
            must(workspace->hosts().refresh("gpu2"));
        EXPECT_EQ(workspace->hosts().snapshot("gpu2").state, HostState::Unreachable);
        putFile(servers.sshConfig(), usual);
    }

    /// The connection breaks too, which leaves the query behind.
    void hangDriver()
    {
        hangDriverOf("gpu2");
        cutConnections();
        servers.setGpus("gpu2", 2);
        awaitRecovery();
    }
};

TEST_F(Soak, FailingHostsCostNothingThatLasts)
{
    for (const LabHost &host : workspace->lab().hosts)
        must(workspace->hosts().refreshFacts(host.name));
    goThroughEveryFault(); // Caches fill.
    const Holdings before = Holdings::now();

    int rounds = 0;
    const QDeadlineTimer end(Seconds(qEnvironmentVariableIntValue("GPUDESK_SOAK_SECONDS")));
    for (; !HasFailure() && (rounds < 2 || !end.hasExpired()); ++rounds)
        goThroughEveryFault();

    Holdings after;
    constexpr qint64 heapSlack = 1 << 20; // A reading may be on its way, and Qt's caches are still filling.
    EXPECT_TRUE(eventually(
        [&] {
            after = Holdings::now();
            return after.threads <= before.threads && after.descriptors <= before.descriptors
                   && after.heapBytes <= before.heapBytes + heapSlack;
        },
        30s));
    std::printf("After %d rounds: threads %lld -> %lld, descriptors %lld -> %lld, heap %lld -> %lld kB\n", rounds,
                qlonglong(before.threads), qlonglong(after.threads), qlonglong(before.descriptors),
                qlonglong(after.descriptors), before.heapBytes / 1000, after.heapBytes / 1000);

    std::unique_ptr<Benchmark> benchmark = startEndlessBenchmark();
    hangDriverOf("gpu3");
    ASSERT_THAT(processesOnHosts(), Contains(Says("gpudesk-runner")));
    benchmark.reset();
    quit();
    EXPECT_TRUE(eventually([&] { return processesOnHosts().isEmpty() && !servers.hasConnections(); }, 60s))
        << qPrintable(processesOnHosts().join('\n'));
}

TEST_F(Window, HostsAreOutOfSightWhileItIsMinimisedOrHidden)
{
    open();
    const HostPoller &poller = *workspace->poller();
    EXPECT_TRUE(poller.isInSight());
    for (const auto putAway : {&QWidget::showMinimized, &QWidget::hide}) {
        (window().*putAway)();
        EXPECT_TRUE(eventually([&] { return !poller.isInSight(); }));
        window().showNormal();
        EXPECT_TRUE(eventually([&] { return poller.isInSight(); }));
    }
}

} // namespace
} // namespace gpudesk
