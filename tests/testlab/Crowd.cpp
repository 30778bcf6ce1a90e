#include "tests/testlab/Crowd.h"

#include "core/protocol/Bookings.h"
#include "core/protocol/Version.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QUuid>

namespace gpudesk {
namespace {

constexpr int crowdedHosts = 23;
constexpr uid_t firstCrowdId = 62000;

void addCrowdAccounts(const TestServer &server, int size)
{
    QByteArray accounts = contentsOf(server.path("passwd"));
    if (accounts.contains("student0:"))
        return;
    for (int i = 0; i < size; ++i)
        accounts += QString("student%1:*:%2:61101::/:/bin/sh\n").arg(i).arg(firstCrowdId + i).toUtf8();
    putFile(server.path("passwd"), accounts);
}

int overlapsAmong(QList<Booking> bookings)
{
    std::ranges::sort(bookings, {}, [](const Booking &booking) { return booking.interval.start; });
    std::map<std::pair<QString, int>, Instant> takenUntil;
    int overlaps = 0;
    for (const Booking &booking : std::as_const(bookings)) {
        for (const int slot : booking.gpuSlots) {
            Instant &until = takenUntil[{booking.host, slot}];
            overlaps += booking.interval.start < until ? 1 : 0;
            until = std::max(until, booking.interval.end);
        }
    }
    return overlaps;
}

void compareWithLedger(const TestServer &server, const QList<Booking> &confirmed, KillReport &report)
{
    const protocol::Fields calendar(must(server.link()->call("ledger.read", {{"start", "2000-01-01T00:00:00Z"}})));
    const QList<Booking> stored = must(calendar.result(protocol::newsFrom(calendar))).bookings;
    QHash<QString, Booking> byId;
    for (const Booking &booking : stored)
        byId.insert(booking.id, booking);
    for (const Booking &booking : confirmed)
        report.lost += byId.value(booking.id) == booking ? 0 : 1;
    report.confirmed = confirmed.size();
    report.stored = stored.size();
    report.overlaps = overlapsAmong(stored);
}

} // namespace

QString Crowd::labFile()
{
    return QString(R"(
offline = true
[roles.all]
default = true
max_days = 3
max_hosts = %1
[[hosts]]
name = "gpu[01-%1]"
gpus = ["RTX 4090 24GB", "RTX 4090 24GB"]
)")
        .arg(crowdedHosts);
}

Crowd::Crowd(TestServer &server, int size, quint32 seed) : m_random(seed)
{
    if (hasOwnAccounts())
        addCrowdAccounts(server, size);
    for (int i = 0; i < size; ++i) {
        Client *client = &m_clients.emplace_back(server.connectAs(hasOwnAccounts() ? firstCrowdId + i : getuid()));
        connect(&client->stream, &SocketStream::received, this,
                [this, client](const QByteArray &data) { take(*client, data); });
        connect(&client->stream, &SocketStream::inputEnded, this, [this, client] {
            client->hasEnded = true;
            m_record.unanswered += int(std::exchange(client->waiting, {}).size());
        });
        const auto noteError = [this](const Result<QJsonObject> &answer) {
            if (!answer)
                m_record.errors << outcomeOf(answer);
        };
        call(*client, "hello", {{"version", protocol::version}}, noteError);
        call(*client, "ledger.follow", {}, noteError);
    }
    awaitAnswers();
}

void Crowd::book(int client, const Interval &period, std::function<void()> then)
{
    Booking wanted;
    wanted.host = QString("gpu%1").arg(m_random.bounded(1, crowdedHosts + 1), 2, 10, QChar('0'));
    wanted.gpuSlots = {m_random.bounded(2)};
    wanted.interval.start = period.start + 1h * m_random.bounded(int(period.length() / 1h) - 1);
    wanted.interval.end = wanted.interval.start + 2h;
    wanted.title = QUuid::createUuid().toString(QUuid::Id128);
    QJsonObject request = protocol::batchToJson(Batch::of(Change::Action::Book, {wanted}));
    request["key"] = wanted.title;

    QElapsedTimer timer;
    timer.start();
    call(m_clients[client], "ledger.apply", request, [this, timer, then = std::move(then)](const auto &answer) {
        m_record.answerMs << double(timer.nsecsElapsed()) / 1e6;
        noteVerdict(answer);
        if (then)
            then();
    });
}

void Crowd::awaitAnswers()
{
    const QDeadlineTimer deadline(5min);
    while (std::ranges::any_of(m_clients, [](const Client &client) { return !client.waiting.empty(); })) {
        if (deadline.hasExpired())
            throw std::runtime_error("The server has stopped answering.");
        pass(2ms);
    }
}

void Crowd::pass(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

void Crowd::call(Client &client, const QString &method, const QJsonObject &parameters, Handler handler)
{
    if (client.hasEnded)
        return;
    client.waiting[++m_lastId] = std::move(handler);
    client.stream.write(protocol::encode(protocol::Call{m_lastId, method, parameters}));
}

void Crowd::take(Client &client, const QByteArray &data)
{
    for (const QByteArray &line : must(client.reader.take(data))) {
        if (line.startsWith(R"({"data":)")) { // Real clients would each parse it on a computer of their own.
            ++m_record.events;
            continue;
        }
        const auto answer = std::get<protocol::Answer>(must(protocol::parseServerMessage(line)));
        if (const auto waiting = client.waiting.extract(answer.id.value_or(0)))
            waiting.mapped()(answer.outcome);
        else
            m_record.errors << outcomeOf(answer.outcome);
    }
}

void Crowd::noteVerdict(const Result<QJsonObject> &answer)
{
    if (!answer) {
        m_record.errors << outcomeOf(answer);
        return;
    }
    const BatchOutcome outcome = protocol::outcomeFrom(protocol::Fields(*answer));
    m_record.confirmed << outcome.written();
    m_record.refused += outcome.firstRefusal() ? 1 : 0;
}

KillReport killUnderLoad(int kills, int clients, quint32 seed)
{
    TestServer server(Crowd::labFile(), {}, Crowd::serverArguments());
    QRandomGenerator random(seed);
    QList<Booking> confirmed;
    KillReport report;
    for (; report.kills < kills; ++report.kills) {
        // Each round competes for some of the hours of the one before, and for some new ones.
        const Instant start = std::chrono::floor<std::chrono::hours>(SystemClock().now()) + 24h + 12h * report.kills;
        Crowd crowd(server, clients, random.generate());
        int answers = 0;
        const std::function<void(int)> keepBooking = [&](int client) {
            crowd.book(client, {start, start + 24h}, [&, client] {
                ++answers;
                keepBooking(client);
            });
        };
        for (int client = 0; client < clients; ++client)
            keepBooking(client);
        const int answersBeforeKill = random.bounded(1, 2 * clients + 1);
        if (!eventually([&] { return answers >= answersBeforeKill; }))
            throw std::runtime_error("The server does not answer: " + server.log().toStdString());
        Crowd::pass(1ms * random.bounded(300));
        server.stop(SIGKILL);
        crowd.awaitAnswers();

        const Crowd::Record record = crowd.takeRecord();
        confirmed << record.confirmed;
        report.refused += record.refused;
        report.unanswered += record.unanswered;
        report.errors << record.errors;
        server.start();
    }
    compareWithLedger(server, confirmed, report);
    return report;
}

} // namespace gpudesk
