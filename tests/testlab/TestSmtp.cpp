#include "tests/testlab/TestSmtp.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <sys/prctl.h>

#include <csignal>

namespace gpudesk {

TestSmtp::TestSmtp(QString security) : m_security(std::move(security))
{
    runTool("openssl", {"req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=Test mail", "-addext",
                        "subjectAltName=IP:127.0.0.1", "-keyout", path("key.pem"), "-out", path("certificate.pem")});
    putFile(path("received"), {});
    putFile(path("password"), QByteArray(password) + '\n');
    QFile::setPermissions(path("password"), QFile::ReadOwner | QFile::WriteOwner);
    m_server.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    m_server.setStandardErrorFile(path("log"));
    start();
}

TestSmtp::~TestSmtp()
{
    stop();
}

void TestSmtp::start()
{
    m_server.start("/usr/bin/python3",
                   {sourcePath("tests/testlab/smtp_server.py"), m_folder.path(), QString::number(m_port), m_security});
    constexpr int longestStartMs = 120'000;
    while (!m_server.canReadLine()) {
        if (!m_server.waitForReadyRead(longestStartMs))
            throw std::runtime_error("The SMTP server did not start: " + contentsOf(path("log")).toStdString());
    }
    m_port = m_server.readLine().trimmed().toInt();
}

void TestSmtp::stop()
{
    m_server.kill();
    m_server.waitForFinished();
}

QString TestSmtp::settings() const
{
    return QString(R"(
        [mail]
        address = "{user}@lab.test"
        from = "gpudesk@lab.test"
        admins = ["admins@lab.test"]
        smtp = "%1://127.0.0.1:%2"
        login = "lab"
        password_file = "%3"
        ca_file = "%4"
    )")
        .arg(m_security == "smtps" ? "smtps" : "smtp", QString::number(m_port), path("password"),
             path("certificate.pem"));
}

void TestSmtp::refuse(const QString &address, const QByteArray &answer) const
{
    if (answer.isEmpty())
        QFile::remove(path("refusals/" + address));
    else
        putFile(path("refusals/" + address), answer);
}

QList<TestSmtp::Mail> TestSmtp::received() const
{
    QByteArrayList lines = contentsOf(path("received")).split('\n');
    lines.removeLast(); // Empty, or being written.
    QList<Mail> mails;
    for (const QByteArray &line : std::as_const(lines)) {
        const QJsonObject record = QJsonDocument::fromJson(line).object();
        Mail mail{
            record["recipients"].toVariant().toStringList(), {}, record["body"].toString(), record["raw"].toString()};
        for (const auto &header : record["headers"].toArray())
            mail.headers.insert(header.toArray().at(0).toString(), header.toArray().at(1).toString());
        mails << mail;
    }
    return mails;
}

QList<TestSmtp::Mail> TestSmtp::receivedBy(const QString &address) const
{
    QList<Mail> mails = received();
    mails.removeIf([&](const Mail &mail) { return !mail.recipients.contains(address); });
    return mails;
}

bool TestSmtp::hasSeenLogin() const
{
    return QFile::exists(path("login-tried"));
}

} // namespace gpudesk
