#include "core/mail/Outbox.h"
#include "tests/core/mail/MailTesting.h"

#include <QFile>
#include <QTcpServer>
#include <QTcpSocket>

namespace gpudesk {
namespace {

Letter letterTo(const QString &recipient, const QString &key = "news")
{
    return {key + ' ' + recipient, recipient, key, "Text"};
}

class Outboxes : public testing::Test
{
protected:
    void SetUp() override { restart(smtp.settings()); }

    void restart(const QString &toml)
    {
        const LabFile file = labFileWith(toml);
        outbox.reset();
        outbox.emplace(path, file.mail, file.lab, clock);
        QObject::connect(&*outbox, &Outbox::troubled, &*outbox, [this](const QString &problem) { log << problem; });
    }

    void send(const Letter &letter)
    {
        must(outbox->post(letter));
        must(outbox->sendDue());
    }

    void pass(Seconds time)
    {
        clock.advance(time);
        must(outbox->sendDue());
    }

    QStringList deliveries() const
    {
        QStringList lines;
        for (const TestSmtp::Mail &mail : smtp.received())
            lines << mail.subject() + ' ' + mail.recipients.join(' ');
        return lines;
    }

    TestSmtp smtp;
    QString path = smtp.path("outbox.sqlite");
    ManualClock clock{testNow};
    QStringList log;
    std::optional<Outbox> outbox;
};

TEST_F(Outboxes, FindEachPersonsAddress)
{
    restart(smtp.settings().replace(R"(["admins@lab.test"])", R"(["one@lab.test", "two@lab.test"])")
            + "[people.guest]\nemail = 'visitor@elsewhere.test'");
    for (const char *recipient : {"user", "guest", "", "a@lab.test, b", "a@lab.test, b"})
        send(letterTo(recipient));
    EXPECT_THAT(deliveries(), ElementsAre("news user@lab.test", "news visitor@elsewhere.test", "news one@lab.test",
                                          "news two@lab.test"));
    EXPECT_THAT(log, ElementsAre(Says("has no e-mail address")));
}

TEST_F(Outboxes, SendEachKeyOnceAcrossOutagesAndRestarts)
{
    send(letterTo("user", "first"));
    smtp.stop();
    send(letterTo("user", "second"));
    send(letterTo("user", "third"));
    send(letterTo("user", "second"));
    EXPECT_THAT(log, ElementsAre(Says("E-mail is held up")));
    EXPECT_FALSE(must(outbox->isWaiting("first user")));
    EXPECT_TRUE(must(outbox->isWaiting("second user")));

    smtp.start();
    restart(smtp.settings());
    EXPECT_TRUE(eventually([this] { return smtp.received().size() == 3; }));
    restart(smtp.settings());
    for (const char *key : {"first", "second", "third"})
        send(letterTo("user", key));
    EXPECT_THAT(deliveries(), ElementsAre("first user@lab.test", "second user@lab.test", "third user@lab.test"));
}

TEST_F(Outboxes, PauseLongerAndLongerWhileTheLoginIsRefused)
{
    restart(smtp.settings().replace(R"(login = "lab")", R"(login = "other")"));
    send(letterTo("user"));
    for (const int failures : {1, 2, 3}) {
        pass(Outbox::shortestPause * (1 << (failures - 1)) - 1s);
        EXPECT_THAT(log, SizeIs(failures));
        pass(1s);
    }
    EXPECT_THAT(log, AllOf(SizeIs(4), testing::Each(Says("refused the login"))));
    restart(smtp.settings());
    pass(0s);
    EXPECT_THAT(deliveries(), ElementsAre("news user@lab.test"));
}

TEST_F(Outboxes, LetNoRecipientHoldUpTheOthers)
{
    smtp.refuse("gone@lab.test", "550 5.1.1 No such user");
    smtp.refuse("full@lab.test", "452 4.2.2 Mailbox full");
    for (const char *recipient : {"gone", "full", "user"})
        send(letterTo(recipient));
    EXPECT_THAT(deliveries(), ElementsAre("news user@lab.test"));
    EXPECT_THAT(log, ElementsAre(Says("gone@lab.test was refused"), Says("full@lab.test will be tried again")));

    smtp.refuse("gone@lab.test", {});
    smtp.refuse("full@lab.test", {});
    pass(Outbox::longestPause);
    EXPECT_THAT(deliveries(), ElementsAre("news user@lab.test", "news full@lab.test"));
}

TEST_F(Outboxes, SendNothingLateOrWithdrawn)
{
    smtp.stop();
    Letter reminder = letterTo("user", "reminder");
    reminder.uselessAfter = testNow + 15min;
    for (const Letter &letter : {reminder, letterTo("user", "untrue"), letterTo("user")})
        send(letter);
    must(outbox->withdraw("untrue user"));
    smtp.start();
    pass(15min);
    EXPECT_THAT(deliveries(), ElementsAre("news user@lab.test"));
    EXPECT_THAT(log, Contains(Says("could not be sent in time")));

    must(outbox->withdraw("news user"));
    send(letterTo("user"));
    EXPECT_THAT(deliveries(), SizeIs(1));
}

TEST_F(Outboxes, KeepNothingForEver)
{
    send(letterTo("user"));
    smtp.stop();
    send(letterTo("other"));
    const auto count = [this](const QString &table) {
        const auto database = must(Database::open(path, {Database::Migration()}));
        return must(database->execute("SELECT * FROM " + table)).size();
    };
    EXPECT_EQ(count("waiting"), 1);
    pass(OutboxFile::longestWait);
    EXPECT_EQ(count("waiting"), 0);
    EXPECT_EQ(count("letters"), 2);
    pass(OutboxFile::keysAreKept);
    EXPECT_EQ(count("letters"), 0);
}

TEST_F(Outboxes, PileNothingUpInALabWithoutMail)
{
    path = smtp.path("unused.sqlite");
    restart("");
    send(letterTo("user"));
    outbox.reset();
    EXPECT_FALSE(QFile::exists(path));
}

TEST_F(Outboxes, TakeLettersAndEndPromptlyWhileAServerIsSilent)
{
    QTcpServer silent;
    ASSERT_TRUE(silent.listen(QHostAddress::LocalHost));
    restart(QString("[mail]\nfrom = 'a@lab.test'\naddress = '{user}@lab.test'\nsmtp = '127.0.0.1:%1'")
                .arg(silent.serverPort()));
    must(outbox->post(letterTo("user")));
    ASSERT_TRUE(eventually([&] { return silent.hasPendingConnections(); }));
    must(outbox->post(letterTo("other")));

    const Instant before = SystemClock().now();
    restart(smtp.settings());
    EXPECT_LT(SystemClock().now() - before, Courier::usualPatience / 2); // It was stopped, and did not time out.
    pass(0s);
    EXPECT_THAT(deliveries(), ElementsAre("news user@lab.test", "news other@lab.test"));
}

} // namespace
} // namespace gpudesk
