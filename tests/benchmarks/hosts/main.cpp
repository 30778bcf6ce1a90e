// Times the window on 29 and 290 hosts, beside OpenSSH's client. docs/speed.md has the method.

#include "tests/benchmarks/Measures.h"
#include "tests/benchmarks/hosts/Puppet.h"
#include "tests/benchmarks/hosts/Stage.h"

#include <QCommandLineParser>
#include <QThread>

#include <csignal>
#include <cstdio>

namespace gpudesk {
namespace {

constexpr int roomSize = 29;
constexpr int campusSize = 290;

void printFigure(const char *what, double value, const char *unit, const char *target = "")
{
    std::printf("  %-46s %8.2f %-3s %s\n", what, value, unit, target);
    std::fflush(stdout);
}

double medianOf(const QList<double> &values)
{
    return percentile(values, 0.5);
}

void compareWithOpenSsh()
{
    constexpr int rounds = 3;
    ReplayedRoom room;
    QList<double> peer;
    QList<double> usable;
    QList<double> full;
    QList<double> refreshes;
    for (int round = 0; round < rounds; ++round) {
        peer << room.timeOpenSsh(roomSize);
        MeasuredWindow window(room, roomSize);
        usable << window.timeUntil("usable");
        full << window.timeUntil("full");
        window.order("stall");
        window.order("facts");
        for (int refresh = 0; refresh < rounds; ++refresh)
            refreshes << window.timeOf("refresh");
        window.timeQuitting();
    }
    std::printf("%d hosts, medians of %d rounds\n", roomSize, rounds);
    printFigure("ssh HOST nvidia-smi -q -x, all at once", medianOf(peer), "s");
    printFigure("Usable window", medianOf(usable), "s", "under 1");
    printFigure("First full view", medianOf(full), "s");
    printFigure("Later refresh", medianOf(refreshes), "s");
    printFigure("ssh over the first full view", medianOf(peer) / medianOf(full), "", "at least 1");
    printFigure("ssh over a later refresh", medianOf(peer) / medianOf(refreshes), "", "at least 5");
}

struct ScaleFigures
{
    double fullView = 0;
    double processorTime = 0;
    double refresh = 0;
    double megabytes = 0;
};

ScaleFigures measureAtSize(int hostCount)
{
    ReplayedRoom room(ReplayedRoom::Processors::Half);
    MeasuredWindow window(room, hostCount);
    ScaleFigures figures;
    figures.fullView = window.timeUntil("full");
    figures.processorTime = window.processorSeconds();
    window.order("facts");
    const QList<double> stall = window.order("stall");
    figures.refresh = window.timeOf("refresh");
    figures.megabytes = window.peakMegabytes();

    // Connections fall silent while every driver is being waited for.
    room.servers().setNvidiaSmi("gpu1", "exec sleep 30");
    window.order("ask");
    QThread::sleep(2);
    room.servers().signalConnections(SIGSTOP);
    const double quitting = window.timeQuitting();

    std::printf("%d hosts, on half of the processors\n", hostCount);
    printFigure("First full view", figures.fullView, "s");
    printFigure("The window's processor time until then", figures.processorTime, "s");
    printFigure("Later refresh", figures.refresh, "s");
    printFigure("Peak memory", figures.megabytes, "MB", "under 250");
    printFigure("Longest stall", stall.value(0), "ms", "at most 50");
    printFigure("Most processor time in one stall", stall.value(1), "ms");
    printFigure("Quitting while all hang", quitting, "s", "under 1");
    return figures;
}

void compareSizes()
{
    const ScaleFigures few = measureAtSize(roomSize);
    const ScaleFigures many = measureAtSize(campusSize);
    std::printf("%d hosts over %d\n", campusSize, roomSize);
    printFigure("First full view", many.fullView / few.fullView, "", "at most 12");
    printFigure("The window's processor time until then", many.processorTime / few.processorTime, "", "at most 12");
    printFigure("Later refresh", many.refresh / few.refresh, "", "at most 12");
    printFigure("Peak memory", many.megabytes / few.megabytes, "", "at most 12");
}

void watchIdling(MeasuredWindow &window, const char *title, int seconds)
{
    const double readings = window.order("readings").value(0);
    const double busy = window.processorSeconds();
    QThread::sleep(seconds);
    std::printf("%d hosts, %s, for %d s\n", roomSize, title, seconds);
    printFigure("Share of one core", 100 * (window.processorSeconds() - busy) / seconds, "%", "under 2");
    printFigure("Readings a minute", (window.order("readings").value(0) - readings) * 60 / seconds, "");
}

void measureIdling()
{
    ReplayedRoom room;
    MeasuredWindow window(room, roomSize);
    window.timeUntil("full");
    window.order("stall");
    window.order("facts");
    QThread::sleep(2);
    watchIdling(window, "in sight", 30);
    window.order("minimise");
    watchIdling(window, "minimised", 60);
    window.timeQuitting();
}

void runHostsBenchmark()
{
    const QList<std::pair<QString, void (*)()>> parts{
        {"peer", compareWithOpenSsh}, {"scale", compareSizes}, {"idle", measureIdling}};
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("peer|scale|idle", "What to measure. The default is all three.");
    parser.process(*QCoreApplication::instance());
    const QStringList chosen = parser.positionalArguments();
    for (const QString &name : chosen) {
        if (std::ranges::count(parts, name, [](const auto &part) { return part.first; }) == 0)
            parser.showHelp(2);
    }
    for (const auto &[name, measure] : parts) {
        if (chosen.isEmpty() || chosen.contains(name))
            measure();
    }
}

} // namespace
} // namespace gpudesk

int main(int argc, char **argv)
{
    std::signal(SIGPIPE, SIG_IGN);
    qunsetenv("SSH_AUTH_SOCK");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=/nonexistent");
    try {
        if (argc == 4 && std::string_view(argv[1]) == "puppet")
            return gpudesk::runPuppet(argv[0], argv[2], argv[3]);
        const QCoreApplication application(argc, argv);
        gpudesk::runHostsBenchmark();
        return 0;
    } catch (const std::exception &exception) {
        std::fprintf(stderr, "%s\n", exception.what());
        return 1;
    }
}
