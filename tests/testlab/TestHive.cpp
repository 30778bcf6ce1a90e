#include "tests/testlab/TestHive.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QSslKey>
#include <QThread>

#include <sys/prctl.h>

#include <csignal>

namespace gpudesk {
namespace {

QString hiveFolder()
{
    return qEnvironmentVariable("GPUDESK_PEERS") + "/tensorhive";
}

/// The three questions that the server puts to a host. A host's first card is busy, with the process 1.
QByteArray nvidiaSmiForHive(int host, int cards)
{
    return QString(R"script(
uuid=GPU-00000000-0000-0000-0000-0000000000%1
case "$*" in
--query-gpu=uuid*) for i in $(seq 0 %2); do echo $uuid$i; done ;;
--query-gpu=*)
    echo 'name, uuid, index, fan.speed [%], memory.free [MiB], memory.used [MiB], memory.total [MiB], utilization.gpu [%], utilization.memory [%], temperature.gpu, power.draw [W]'
    echo "Tesla T4, ${uuid}0, 0, [N/A], 6360, 9000, 15360, 97, 40, 71, 68.52"
    for i in $(seq %2); do echo "Tesla T4, $uuid$i, $i, [N/A], 15360, 0, 15360, 0, 0, 33, 9.10"; done ;;
pmon*)
    printf '# gpu pid type sm mem enc dec command\n# Idx # C/G %% %% %% %% name\n'
    case "$*" in *0) echo '0 1 C 97 40 0 0 python' ;; *) echo '1 - - - - - - -' ;; esac ;;
esac)script")
        .arg(host)
        .arg(cards - 1)
        .toUtf8();
}

} // namespace

void PrintTo(HiveKind kind, std::ostream *stream)
{
    *stream << (kind == HiveKind::Real ? "RealTensorHive" : "RecordedTensorHive");
}

std::string TestHive::absence(HiveKind kind)
{
    const bool isThere = kind == HiveKind::Recorded || QFile::exists(hiveFolder() + "/complete");
    return isThere ? "" : "TensorHive is not installed. `installer/quickstart test --peers` fetches it.";
}

TestHive::TestHive(HiveKind kind, const Clock *clock) : m_clock(clock)
{
    const QString test = testing::UnitTest::GetInstance()->current_test_info()->name();
    m_recordingPath = sourcePath("tests/data/tensorhive/" + test.section('/', 0, 0) + ".jsonl");
    if (kind == HiveKind::Real)
        startServer();
    else
        m_recording.load(m_recordingPath);
    m_front.emplace(std::bind_front(&TestHive::serve, this));
}

TestHive::~TestHive()
{
    m_server.terminate();
    m_server.waitForFinished();
    if (m_hosts && qEnvironmentVariableIsSet("GPUDESK_RECORD") && !testing::Test::HasFailure()
        && std::uncaught_exceptions() == 0)
        m_recording.save(m_recordingPath);
}

QString TestHive::address() const
{
    return QString("%1://127.0.0.1:%2/").arg(m_scheme).arg(m_front->port());
}

QString TestHive::labFile() const
{
    return QString(R"(timezone = "UTC"
                      timeout = "2m"
                      bookings.tensorhive = "%1"
                      hosts = [{name = "a", ssh = "127.0.0.11"}, {name = "b", ssh = "127.0.0.12"}]
                      )")
        .arg(address());
}

QByteArray TestHive::encrypt(const QString &name)
{
    runTool("openssl",
            {"req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test", "-addext", "subjectAltName=" + name,
             "-keyout", m_home.filePath("tls.key"), "-out", m_home.filePath("tls.pem")});
    QByteArray certificate = contentsOf(m_home.filePath("tls.pem"));
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setLocalCertificate(QSslCertificate(certificate));
    tls.setPrivateKey(QSslKey(contentsOf(m_home.filePath("tls.key")), QSsl::Rsa));
    tls.setPeerVerifyMode(QSslSocket::VerifyNone); // Clients have none.
    m_scheme = "https";
    m_front.emplace(std::bind_front(&TestHive::serve, this), tls);
    return certificate;
}

void TestHive::admit(const QString &name) const
{
    if (!m_hosts)
        return;
    const QByteArray accounts = contentsOf(m_hosts->path("passwd"));
    putFile(m_hosts->path("passwd"), accounts + name.toUtf8() + accounts.mid(accounts.indexOf(':')));
}

HttpAnswer TestHive::ask(const HttpRequest &request)
{
    HttpRequest noted = request;
    if (!m_clock)
        noted.target = QString(request.target).remove(QRegularExpression("start=[^&]*&")).toUtf8();
    if (m_hosts) {
        HttpAnswer answer = askServer(request);
        m_recording.add(noted, answer);
        return answer;
    }
    const std::optional<HttpAnswer> answer = m_recording.replay(noted);
    EXPECT_TRUE(answer) << "The recording lacks " << request.method.toStdString() << ' ' << request.target.toStdString()
                        << ' ' << request.body.toStdString() << ". See docs/contributing.md on making a new one.";
    return answer.value_or(HttpAnswer{599});
}

QByteArray TestHive::tokenOf(const QString &user)
{
    const QByteArray login = QJsonDocument({{"username", user}, {"password", password}}).toJson();
    return QJsonDocument::fromJson(ask({"POST", "/api/user/login", {}, login}).body)["access_token"]
        .toString()
        .toUtf8();
}

void TestHive::startServer()
{
    runTool("ssh-keygen", {"-q", "-t", "rsa", "-b", "2048", "-m", "PEM", "-N", "", "-f", m_home.filePath("key")});
    m_hosts.emplace(2, "/bin/bash");
    putFile(m_hosts->path("id.pub"), contentsOf(m_home.filePath("key.pub")));
    m_hosts->configureServer("PubkeyAcceptedAlgorithms +ssh-rsa\nHostKeyAlgorithms +ssh-rsa");
    m_hosts->setNvidiaSmi("gpu1", nvidiaSmiForHive(1, 3));
    m_hosts->setNvidiaSmi("gpu2", nvidiaSmiForHive(2, 2));
    for (const QString host : {"gpu1", "gpu2"})
        putFile(m_hosts->path(host + "/bin/ps"), "#!/bin/sh\n[ \"$4\" = 1 ] && echo other\n");

    m_apiPort = unusedPort();
    while (m_webPort == 0 || m_webPort == m_apiPort)
        m_webPort = unusedPort();
    m_server.setEnvironment({"HOME=" + m_home.path(), "PATH=/usr/bin:/bin", "LC_ALL=C.UTF-8"});
    m_server.setProcessChannelMode(QProcess::MergedChannels);
    m_server.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
    m_server.start(sourcePath("tests/testlab/tensorhive.sh"),
                   {hiveFolder(), QString::number(m_apiPort), QString::number(m_webPort),
                    QString::number(m_hosts->port()), m_hosts->login()});

    QByteArray token;
    const auto hasReadItsHosts = [&] {
        const QByteArray login = QJsonDocument({{"username", "keeper"}, {"password", password}}).toJson();
        if (token.isEmpty())
            token = QJsonDocument::fromJson(askServer({"POST", "/api/user/login", {}, login}).body)["access_token"]
                        .toString()
                        .toUtf8();
        QThread::msleep(200); // Each question keeps it from its work.
        return askServer({"GET", "/api/nodes/metrics", token}).body.count("\"python\"") == 2
               && askServer({"GET", "/static/config.json"}).status == 200;
    };
    if (!eventually([&] { return m_server.state() == QProcess::NotRunning || hasReadItsHosts(); })
        || !hasReadItsHosts())
        throw std::runtime_error("TensorHive did not start: " + m_server.readAll().toStdString());
}

std::optional<HttpAnswer> TestHive::serve(const HttpRequest &request)
{
    if (proxyStatus != 0)
        return HttpAnswer{proxyStatus, "<html><body><h1>Sorry</h1></body></html>"};
    const Fate fate = intercept(request);
    if (fate == Fate::Unheard)
        return std::nullopt;
    HttpAnswer answer = ask(request);
    answer.body.replace("http://0.0.0.0:1111", m_scheme + "://0.0.0.0:" + QByteArray::number(m_front->port()));
    return fate == Fate::Served ? std::optional(answer) : std::nullopt;
}

HttpAnswer TestHive::askServer(const HttpRequest &request) const
{
    const Instant now = m_clock ? m_clock->now() : SystemClock().now();
    putFile(m_home.filePath("now"), QByteArray::number(qint64(now.time_since_epoch().count())));
    putFile(m_home.filePath("token-time"), QByteArray::number(qint64(m_tokenTime.time_since_epoch().count())));
    return askLoopback(request.target.startsWith("/api/") ? m_apiPort : m_webPort, request);
}

} // namespace gpudesk
