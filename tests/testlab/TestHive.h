#pragma once

#include "tests/testlab/HiveRecording.h"
#include "tests/testlab/TestLab.h"

namespace gpudesk {

enum class HiveKind { Recorded, Real };

/// For the names of tests.
void PrintTo(HiveKind kind, std::ostream *stream);

/**
 * A TensorHive for the running test: the real server, or what it answered when that test was recorded. With
 * GPUDESK_RECORD set, a test that passes on the real one is recorded anew.
 *
 * Its hosts are 127.0.0.11 with three cards and 127.0.0.12 with two. "keeper" is its administrator, "member" and
 * "other" may book everything, and "student" only GPU 1 of the second host, from 20:00 on weekdays until 06:00.
 */
class TestHive
{
public:
    enum class Fate { Served, Unheard, Unanswered };

    static inline const QString password = "tortoise-9-lamp";

    /// Why a test of that kind must be skipped, or empty.
    static std::string absence(HiveKind kind);

    /// Without a clock it goes by the system's, and the test must keep its bookings far in the future.
    explicit TestHive(HiveKind kind, const Clock *clock = nullptr);
    ~TestHive();
    Q_DISABLE_COPY_MOVE(TestHive)

    QString address() const;
    /// The lab file's lines for it and its hosts, which are called a and b. They may be followed by [headings].
    QString labFile() const;
    /// Moves it to an https address, and returns the self-signed certificate, which is for `name`.
    QByteArray encrypt(const QString &name = "IP:127.0.0.1");
    /// Lets the server log in to its hosts as that person, as adding its key would.
    void admit(const QString &name) const;

    /// For its tokens, time passes only in this way.
    void ageTokens(Seconds time) { m_tokenTime += time; }

    /// As another client would.
    HttpAnswer ask(const HttpRequest &request);
    QByteArray tokenOf(const QString &user);

    /// Sees each request of the code under test first.
    std::function<Fate(const HttpRequest &)> intercept = [](const HttpRequest &) { return Fate::Served; };
    /// With a status here, a proxy answers each request with a page of its own.
    int proxyStatus = 0;

private:
    void startServer();
    std::optional<HttpAnswer> serve(const HttpRequest &request);
    HttpAnswer askServer(const HttpRequest &request) const;

    const Clock *m_clock;
    Instant m_tokenTime = testNow;
    QString m_recordingPath;
    HiveRecording m_recording;
    QTemporaryDir m_home;
    std::optional<TestLab> m_hosts;
    QProcess m_server;
    int m_apiPort = 0;
    int m_webPort = 0;
    QByteArray m_scheme = "http";
    std::optional<HttpFront> m_front;
};

} // namespace gpudesk
