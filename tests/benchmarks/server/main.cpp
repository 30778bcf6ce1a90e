// Times the server's answers to a crowd, and kills it under load. docs/server.md has the method.

#include "core/base/Database.h"
#include "tests/benchmarks/Measures.h"
#include "tests/testlab/Crowd.h"

#include <QCommandLineParser>

#include <cmath>
#include <cstdio>

namespace gpudesk {
namespace {

constexpr int rushes = 5;
constexpr int bareCommits = 200;

/// One row a transaction, written as safely as the ledger's, on the same disk.
QList<double> timeBareCommits(const QString &path)
{
    const auto database = must(Database::open(path, {{"CREATE TABLE rows (text TEXT)"}}));
    must(database->execute("PRAGMA journal_mode = WAL"));
    QList<double> times;
    for (int i = 0; i < bareCommits; ++i) {
        QElapsedTimer timer;
        timer.start();
        must(database->transact([&] { return database->execute("INSERT INTO rows VALUES (?)", {QString(200, 'x')}); }));
        times << double(timer.nsecsElapsed()) / 1e6;
    }
    return times;
}

void printTimes(const char *what, const QList<double> &times, const QList<double> &peer)
{
    std::printf("%-20s %7lld %10.1f %10.1f %10.1f %12.1f\n", what, qlonglong(times.size()), percentile(times, 0.5),
                percentile(times, 0.99), percentile(times, 1), percentile(times, 0.99) / percentile(peer, 0.99));
}

bool reportErrors(const QStringList &errors, int unanswered)
{
    if (!errors.isEmpty() || unanswered > 0)
        std::printf("%lld errors, %d unanswered. %s\n", qlonglong(errors.size()), unanswered,
                    qPrintable(errors.value(0)));
    return errors.isEmpty() && unanswered == 0;
}

/// Arrivals are random and do not wait for answers, so a slow server gets no relief.
void bookSteadily(Crowd &crowd, int clients, const Interval &period, int rate, int seconds)
{
    QRandomGenerator random(1);
    QElapsedTimer clock;
    clock.start();
    double dueMs = 0;
    for (int i = 0; i < rate * seconds; ++i) {
        dueMs -= std::log(1 - random.generateDouble()) * 1000 / rate;
        Crowd::pass(1ms * std::max<qint64>(0, std::llround(dueMs) - clock.elapsed()));
        crowd.book(random.bounded(clients), period);
    }
    crowd.awaitAnswers();
}

bool measureLoad(int clients, int rate, int seconds)
{
    TestServer server(Crowd::labFile(), {}, Crowd::serverArguments());
    Crowd crowd(server, clients, 1);
    const Instant start = std::chrono::floor<std::chrono::hours>(SystemClock().now()) + 24h;
    const Interval period{start, start + 90 * 24h};

    const QList<double> peer = timeBareCommits(server.path("bare.sqlite"));
    bookSteadily(crowd, clients, period, rate, seconds);
    const Crowd::Record steady = crowd.takeRecord();
    for (int rush = 0; rush < rushes; ++rush) {
        for (int client = 0; client < clients; ++client)
            crowd.book(client, period);
        crowd.awaitAnswers();
        Crowd::pass(1s);
    }
    const Crowd::Record rush = crowd.takeRecord();

    std::printf("%d clients with %s, %d bookings a second for %d s\n\n", clients,
                Crowd::hasOwnAccounts() ? "an account each" : "one account", rate, seconds);
    std::printf("%-20s %7s %10s %10s %10s %12s\n", "", "count", "median ms", "p99 ms", "worst ms", "p99 to bare");
    printTimes("Bare SQLite commit", peer, peer);
    printTimes("Booking, steady", steady.answerMs, peer);
    printTimes("Booking, all at once", rush.answerMs, peer);
    std::printf("\n%lld confirmed, %d refused, %lld events delivered. The server's peak memory: %.0f MB\n",
                qlonglong(steady.confirmed.size() + rush.confirmed.size()), steady.refused + rush.refused,
                steady.events + rush.events, peakMegabytesOf(server.processId()));
    return reportErrors(steady.errors + rush.errors, steady.unanswered + rush.unanswered);
}

bool measureKills(int kills, int clients)
{
    const KillReport report = killUnderLoad(kills, clients, QRandomGenerator::global()->generate());
    std::printf("%d kills under %d clients: %lld bookings confirmed, %d refused, %d cut off, %lld stored\n"
                "Lost: %d. Overlaps: %d\n",
                report.kills, clients, qlonglong(report.confirmed), report.refused, report.unanswered,
                qlonglong(report.stored), report.lost, report.overlaps);
    return reportErrors(report.errors, 0) && report.lost == 0 && report.overlaps == 0;
}

bool runServerBenchmark()
{
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("load|kills", "What to measure. The default is load.");
    parser.addOptions({{"clients", "How many are connected.", "N", "200"},
                       {"rate", "Bookings a second, of all together.", "N", "50"},
                       {"seconds", "How long they book at that rate.", "N", "30"},
                       {"kills", "How often the server is killed.", "N", "100"}});
    parser.process(*QCoreApplication::instance());
    const auto number = [&](const char *name) {
        if (parser.value(name).toInt() < 1)
            throw std::runtime_error(std::string("--") + name + " must be a positive number.");
        return parser.value(name).toInt();
    };
    const QString what = parser.positionalArguments().value(0, "load");
    if (what == "kills")
        return measureKills(number("kills"), number("clients"));
    if (what != "load")
        parser.showHelp(2);
    return measureLoad(number("clients"), number("rate"), number("seconds"));
}

} // namespace
} // namespace gpudesk

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    try {
        return gpudesk::runServerBenchmark() ? 0 : 1;
    } catch (const std::exception &exception) {
        std::fprintf(stderr, "%s\n", exception.what());
        return 1;
    }
}
