#include "core/mail/Courier.h"
#include "core/mail/TestMessage.h"
#include "tests/core/mail/MailTesting.h"

#include <QFile>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTcpServer>

namespace gpudesk {
namespace {

using Outcome = Delivery::Outcome;

const Message plainMessage{"id-1", testNow, "user@lab.test", "Hello", "Text"};

Delivery deliverWith(const MailSettings &settings, const Message &message = plainMessage)
{
    return Courier(settings, labFileWith("").lab).deliver(message);
}

MATCHER_P2(EndsAs, outcome, words, "")
{
    *result_listener << arg.problem.toStdString();
    return arg.outcome == outcome && arg.problem.contains(words);
}

const auto isAccepted = EndsAs(Outcome::Accepted, "");

TEST(Smtp, DeliversPolishTextOverStartTlsWithALogin)
{
    const TestSmtp smtp;
    MailSettings settings = mailSettingsOf(smtp.settings());
    settings.senderName = "Pracownia, Gdańsk";
    const QString text = QString("Zażółć gęślą jaźń 🙂 = ").repeated(9);
    const QString longAscii = QString("plain words ").repeated(20).trimmed();
    ASSERT_THAT(deliverWith(settings, {"id-1", testNow, "user@lab.test", text, text + "\n\nKoniec"}), isAccepted);
    ASSERT_THAT(deliverWith(settings, {"id-2", testNow, "user@lab.test", longAscii, longAscii}), isAccepted);

    const QList<TestSmtp::Mail> mails = smtp.received();
    ASSERT_THAT(mails, SizeIs(2));
    EXPECT_TRUE(smtp.hasSeenLogin());
    EXPECT_EQ(mails[0].subject(), text.trimmed());
    EXPECT_EQ(mails[0].body, text + "\r\n\r\nKoniec\r\n");
    EXPECT_EQ(mails[0].headers.value("From"), "\"Pracownia, Gdańsk\" <gpudesk@lab.test>");
    EXPECT_EQ(mails[0].headers.value("Date"), "Mon, 11 Jan 2027 09:00:00 +0000");
    EXPECT_EQ(mails[0].headers.value("Message-ID"), "<id-1@lab.test>");
    EXPECT_EQ(mails[0].headers.value("Auto-Submitted"), "auto-generated");
    EXPECT_EQ(mails[1].subject(), longAscii);
    for (const QString &line : (mails[0].raw + mails[1].raw).split("\r\n"))
        EXPECT_LE(line.size(), 76) << line.toStdString();
}

TEST(Smtp, NoTextAddsAHeaderARecipientACommandOrAnEscape)
{
    const TestSmtp smtp;
    MailSettings settings = mailSettingsOf(smtp.settings());
    const QStringList texts{"x\r\nBcc: other@lab.test\r\n\r\nbody",
                            "x\r\n.\r\nMAIL FROM:<a@lab.test>\r\nRCPT TO:<other@lab.test>\r\nDATA\n.\nQUIT",
                            QString("\x1b[2J\a\u009b1m") + QChar(0x202E) + QChar(0x2028) + QChar(0) + QChar(0xD800),
                            "=?UTF-8?B?DQpCY2M6IG90aGVyQGxhYi50ZXN0?="};
    for (const QString &text : texts) {
        settings.senderName = text.contains("=?") ? "Lab" : text.left(24);
        ASSERT_THAT(deliverWith(settings, {"id", testNow, "user@lab.test", text, text + "\nend"}), isAccepted);
    }

    const QRegularExpression steering(R"([^\P{Cc}\r\n]|\x{202E}|\x{2028})");
    ASSERT_THAT(smtp.received(), SizeIs(texts.size()));
    for (const TestSmtp::Mail &mail : smtp.received()) {
        EXPECT_THAT(mail.recipients, ElementsAre("user@lab.test"));
        EXPECT_THAT(mail.headers.keys(), ElementsAre("Auto-Submitted", "Content-Transfer-Encoding", "Content-Type",
                                                     "Date", "From", "MIME-Version", "Message-ID", "Subject", "To"));
        EXPECT_FALSE(mail.subject().contains('\n'));
        EXPECT_FALSE((mail.headers.values().join(' ') + mail.body).contains(steering));
        EXPECT_TRUE(mail.body.endsWith("end\r\n"));
    }
    for (const char *address : {"a@lab.test>\r\nRCPT TO:<b@lab.test", "a@lab.test\n", "a@lab.test, b@lab.test",
                                "-oQ@lab.test", "|program@lab.test", "a%b@lab.test"})
        EXPECT_THAT(deliverWith(settings, {"id", testNow, address, "", ""}), EndsAs(Outcome::Refused, "not an e-mail"));
}

TEST(Smtp, SpeaksTlsFromTheStartAndIgnoresProxies)
{
    const TestSmtp smtp("smtps");
    const QByteArray exceptions = qgetenv("no_proxy");
    qputenv("no_proxy", "elsewhere.test");
    qputenv("smtps_proxy", "unusable://127.0.0.1");
    const auto restore = qScopeGuard([&] { qunsetenv("smtps_proxy"), qputenv("no_proxy", exceptions); });
    EXPECT_EQ(must(sendTestMessage(mailSettingsOf(smtp.settings()), Lab(), testNow)), QStringList{"admins@lab.test"});
    EXPECT_THAT(smtp.receivedBy("admins@lab.test"), SizeIs(1));
}

TEST(Smtp, GivesNoPasswordToAServerWithoutStartTls)
{
    const TestSmtp smtp("plain");
    MailSettings settings = mailSettingsOf(smtp.settings());
    EXPECT_THAT(deliverWith(settings), EndsAs(Outcome::Outage, "offers no STARTTLS"));
    EXPECT_THAT(smtp.received(), IsEmpty());

    settings.usesTls = false;
    settings.login.clear();
    EXPECT_THAT(deliverWith(settings), isAccepted);
    EXPECT_FALSE(smtp.hasSeenLogin());
}

TEST(Smtp, GivesNoPasswordToAServerThatItCannotTrust)
{
    const TestSmtp smtp;
    MailSettings unknown = mailSettingsOf(smtp.settings());
    unknown.caFile.clear();
    EXPECT_THAT(deliverWith(unknown), EndsAs(Outcome::Outage, "is not trusted"));
    MailSettings misnamed = mailSettingsOf(smtp.settings());
    misnamed.smtp.setHost("localhost");
    EXPECT_THAT(deliverWith(misnamed), EndsAs(Outcome::Outage, "is not trusted"));
    EXPECT_FALSE(smtp.hasSeenLogin());
}

TEST(Smtp, TakesThePasswordOnlyFromAPrivatePlace)
{
    const TestSmtp smtp;
    MailSettings settings = mailSettingsOf(smtp.settings());
    putFile(settings.passwordFile, "wrong");
    QFile::setPermissions(settings.passwordFile, QFile::ReadOwner | QFile::ReadGroup);
    EXPECT_THAT(deliverWith(settings), EndsAs(Outcome::Outage, "chmod 600"));
    EXPECT_FALSE(smtp.hasSeenLogin());
    QFile::setPermissions(settings.passwordFile, QFile::ReadOwner);
    EXPECT_THAT(deliverWith(settings), EndsAs(Outcome::Outage, "refused the login of lab"));

    settings.passwordFile.clear();
    qunsetenv("CREDENTIALS_DIRECTORY");
    EXPECT_THAT(deliverWith(settings), EndsAs(Outcome::Outage, "set CREDENTIALS_DIRECTORY="));
    qputenv("CREDENTIALS_DIRECTORY", smtp.path("credentials").toUtf8());
    const auto restore = qScopeGuard([] { qunsetenv("CREDENTIALS_DIRECTORY"); });
    EXPECT_THAT(deliverWith(settings), EndsAs(Outcome::Outage, "has no password"));
    putFile(smtp.path("credentials/smtp-password"), "\xEF\xBB\xBF" + QByteArray(TestSmtp::password) + "\r\n");
    EXPECT_THAT(deliverWith(settings), EndsAs(Outcome::Outage, "chmod 600"));
    QFile::setPermissions(smtp.path("credentials/smtp-password"), QFile::ReadOwner | QFile::ReadGroup);
    EXPECT_THAT(deliverWith(settings), isAccepted);
}

TEST(Smtp, TellsPermanentFromPassingRefusals)
{
    const TestSmtp smtp;
    const QList<std::pair<QByteArray, Outcome>> cases{{"550 5.1.1 No such user", Outcome::Refused},
                                                      {"450 4.2.0 Greylisted", Outcome::Deferred},
                                                      {"554 5.7.1 Access denied", Outcome::Deferred},
                                                      {"421 Shutting down", Outcome::Outage}};
    for (const auto &[answer, outcome] : cases) {
        smtp.refuse(plainMessage.address, answer);
        EXPECT_THAT(deliverWith(mailSettingsOf(smtp.settings())), EndsAs(outcome, answer));
    }
}

TEST(Smtp, GivesUpOnASilentServer)
{
    QTcpServer silent;
    ASSERT_TRUE(silent.listen(QHostAddress::LocalHost));
    const MailSettings settings =
        mailSettingsOf(QString("[mail]\nfrom = 'a@lab.test'\nsmtp = '127.0.0.1:%1'").arg(silent.serverPort()));
    EXPECT_THAT(Courier(settings, Lab(), 1s).deliver(plainMessage), EndsAs(Outcome::Outage, "Cannot send through"));
}

TEST(Smtp, AnOfflineLabWritesOnlyToThisComputer)
{
    const TestSmtp smtp;
    MailSettings settings = mailSettingsOf(smtp.settings());
    const Lab offline = labFileWith("offline = true").lab;
    EXPECT_THAT(Courier(settings, offline).deliver(plainMessage), isAccepted);
    settings.smtp.setHost("mail.localhost"); // libcurl would take it for this computer, and look nothing up.
    EXPECT_THAT(Courier(settings, offline).deliver(plainMessage), EndsAs(Outcome::Outage, "is not contacted"));
}

class Sendmail : public testing::Test
{
protected:
    MailSettings with(const QByteArray &script) const
    {
        putFile(program, "#!/bin/sh\n" + script);
        return mailSettingsOf("[mail]\nfrom = 'gpudesk@lab.test'\nsendmail = '" + program + "'");
    }

    QTemporaryDir folder;
    QString program = folder.filePath("sendmail");
};

TEST_F(Sendmail, GetsTheRecipientAsAnArgumentAndTheMessageAsInput)
{
    EXPECT_THAT(deliverWith(with(R"(echo "$@" >"$0.arguments"; cat >"$0.input")")), isAccepted);
    EXPECT_EQ(contentsOf(program + ".arguments"), "-i -f gpudesk@lab.test -- user@lab.test\n");
    EXPECT_THAT(
        contentsOf(program + ".input"),
        AllOf(Says("From: Sala 527 <gpudesk@lab.test>\nTo: user@lab.test\nSubject: Hello\n"), Says("\n\nText\n")));
}

TEST_F(Sendmail, ItsStatusDecidesWhetherToTryAgain)
{
    EXPECT_THAT(deliverWith(with("echo Who? >&2; exit 67")), EndsAs(Outcome::Refused, "Who?"));
    EXPECT_THAT(deliverWith(with("exit 75")), EndsAs(Outcome::Deferred, "status 75"));
    const MailSettings stuck = with("exec sleep 600");
    EXPECT_THAT(Courier(stuck, Lab(), 1s).deliver(plainMessage), EndsAs(Outcome::Deferred, "did not finish"));
    QFile::remove(program);
    EXPECT_THAT(deliverWith(stuck), EndsAs(Outcome::Outage, "Cannot start"));
}

} // namespace
} // namespace gpudesk
