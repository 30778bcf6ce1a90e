#pragma once

#include "core/booking/Booking.h"
#include "core/protocol/Message.h"
#include "core/protocol/SocketStream.h"
#include "tests/testlab/TestServer.h"

#include <QElapsedTimer>
#include <QRandomGenerator>

namespace gpudesk {

/// Many clients of a TestServer that follow its calendar and book. As root each has an account; otherwise all are
/// alice.
class Crowd : public QObject
{
public:
    /// 46 GPUs on hosts that cannot be reached, and limits that make the rules do their work.
    static QString labFile();
    static QStringList serverArguments() { return {"--connections-per-user", "1000"}; }
    static bool hasOwnAccounts() { return geteuid() == 0; }

    /// Returns when all are following.
    Crowd(TestServer &server, int size, quint32 seed);

    /// Two hours of a GPU, chosen at random within `period`. `then` hears of the answer.
    void book(int client, const Interval &period, std::function<void()> then = {});
    /// Runs the event loop, without the pauses of eventually(), until all requests are answered or lost.
    void awaitAnswers();
    static void pass(std::chrono::milliseconds time);

    struct Record
    {
        QList<Booking> confirmed;
        int refused = 0;
        int unanswered = 0; ///< The connection ended first.
        QStringList errors;
        qint64 events = 0;
        QList<double> answerMs;
    };
    Record takeRecord() { return std::exchange(m_record, {}); }

private:
    using Handler = std::function<void(const Result<QJsonObject> &)>;
    struct Client
    {
        explicit Client(Descriptor socket) : stream(std::move(socket)) {}

        SocketStream stream;
        protocol::LineReader reader{protocol::answerLimitMib};
        std::map<qint64, Handler> waiting;
        bool hasEnded = false;
    };

    void call(Client &client, const QString &method, const QJsonObject &parameters, Handler handler);
    void take(Client &client, const QByteArray &data);
    void noteVerdict(const Result<QJsonObject> &answer);

    QRandomGenerator m_random;
    std::deque<Client> m_clients;
    qint64 m_lastId = 0;
    Record m_record;
};

struct KillReport
{
    int kills = 0;
    qsizetype confirmed = 0;
    int refused = 0;
    int unanswered = 0;
    qsizetype stored = 0;
    int lost = 0; ///< Confirmed, but missing or different afterwards.
    int overlaps = 0;
    QStringList errors{};
};

/// Kills a server so many times, each at a random moment while a crowd competes for its GPUs, and then reads its
/// ledger.
KillReport killUnderLoad(int kills, int clients, quint32 seed);

} // namespace gpudesk
