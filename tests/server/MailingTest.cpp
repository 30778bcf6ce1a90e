#include "core/client/ServerLedger.h"
#include "tests/testlab/SampleWatch.h"
#include "tests/testlab/TestServer.h"
#include "tests/testlab/TestSmtp.h"

namespace gpudesk {
namespace {

struct ServerMail : testing::Test
{
    bool hasMail(const QString &address, qsizetype count) const
    {
        return eventually([&] { return smtp.receivedBy(address).size() >= count; });
    }

    void call(const QString &method, const QJsonObject &parameters) const
    {
        const std::unique_ptr<WireLink> link = server.link();
        must(link->call(method, parameters));
    }

    TestSmtp smtp;
    SystemClock clock;
    TestServer server{SampleWatch::labFile() + smtp.settings()};
};

TEST_F(ServerMail, ABansLetterOutlastsAnOutageAndAKill)
{
    smtp.stop();
    call("watch.ban", {{"user", "bob"}, {"reason", "Kopał kryptowaluty"}, {"end", formatIso(clock.now() + 24h)}});
    ASSERT_TRUE(eventually([this] { return server.log().contains("E-mail is held up"); }));
    server.stop(SIGKILL);
    smtp.start();
    server.start();
    ASSERT_TRUE(hasMail("bob@lab.test", 1));

    server.reload(SampleWatch::labFile() + smtp.settings() + "# Changed");
    call("watch.unban", {{"user", "bob"}});
    ASSERT_TRUE(hasMail("bob@lab.test", 2));
    EXPECT_THAT(smtp.received(),
                testing::ElementsAre(testing::Field(&TestSmtp::Mail::body, Says("Kopał kryptowaluty")),
                                     testing::Field(&TestSmtp::Mail::body, Says("alice has lifted your ban"))));
}

TEST_F(ServerMail, RemindsOfABookingWhoseTitleStaysText)
{
    const std::unique_ptr<WireLink> link = server.link();
    ServerLedger ledger(*link, clock, server.path("kept"));
    const Instant start = clock.now() + 20min;
    must(ledger.book({{}, 0, "alice", "gpu", {0, 1}, {start, start + 4h}, "Bcc: x@lab.test =?UTF-8?Q?=0A?= żółw"}));
    ASSERT_TRUE(hasMail("alice@lab.test", 1));
    const TestSmtp::Mail mail = smtp.received().constFirst();
    EXPECT_THAT(mail.subject(), AllOf(Says("[Sample] Your booking starts at"), Says("=?UTF-8?Q?=0A?= żółw")));
    EXPECT_EQ(mail.recipients, QStringList{"alice@lab.test"});
}

} // namespace
} // namespace gpudesk
