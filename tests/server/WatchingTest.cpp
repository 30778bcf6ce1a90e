#include "core/base/Files.h"
#include "core/client/ServerLedger.h"
#include "core/client/ServerOversight.h"
#include "tests/testlab/OwnGpuProcess.h"
#include "tests/testlab/OwnTerminal.h"
#include "tests/testlab/ServedLab.h"
#include "tests/testlab/TestSmtp.h"

#include <QTest>

namespace gpudesk {
namespace {

/// The real server, sshd and SMTP server. On the hosts, the login is bob's, and has a process on GPU 0 of gpu1.
struct ServerOnWatch : testing::Test
{
    QString labWith(const QString &watch) const
    {
        return QString(R"(roles.staff = {groups = ["staff"], admin = true}
                          roles.student.default = true
                          people.bob.logins = ["%1"]
                          hosts = [{name = "gpu1", booking = "required", gpus = ["2x H100"]}]
                          %2
                          remind_before_start = "0s"
                          remind_before_end = "0s"
                          [watch]
                          %3)")
            .arg(servers.login(), smtp.settings(), watch);
    }

    Reply<Booking> book(const QString &user, int slot)
    {
        return ledger.book({{}, 0, user, "gpu1", {slot}, {clock.now(), clock.now() + 2h}, {}});
    }

    QStringList subjectsFor(const QString &user) const
    {
        QStringList subjects;
        for (const TestSmtp::Mail &mail : smtp.receivedBy(user + "@lab.test"))
            subjects << mail.subject();
        return subjects;
    }

    TestLab servers;
    OwnGpuProcess work{servers};
    TestSmtp smtp;
    SystemClock clock;
    ServedLab server{servers, labWith({})};
    std::unique_ptr<WireLink> link = server.link();
    ServerLedger ledger{*link, clock, server.path("kept")};
    ServerOversight oversight{*link};
};

TEST_F(ServerOnWatch, TellsOfAnIntrusionOnceAndCountsItsHours)
{
    OwnTerminal terminal(servers);
    terminal.setMode(0620);
    QByteArray report = contentsOf(servers.path("gpu1/report.xml"));
    must(writeFile(servers.path("gpu1/report.xml"), report.insert(report.indexOf("0 %</gpu_util>"), "7")));
    const QString lab = labWith("intrusion_grace = '0s'\nterminal_messages = true");
    const Booking booking = must(book("alice", 0));
    server.reload(lab);
    ASSERT_TRUE(eventually([this] { return smtp.received().size() == 2; })) << qPrintable(server.log());
    EXPECT_TRUE(eventually([&terminal] { return terminal.shown().contains("booked for alice"); }));
    ASSERT_TRUE(eventually([this] { return must(oversight.usage({.user = "alice"})).value(0).used > 0; }));
    EXPECT_GT(must(oversight.usage({.user = "bob"})).value(0).unbooked, 0);
    const QList<UseTrace> traces = must(oversight.traces(booking.interval, 1min));
    ASSERT_EQ(traces.size(), 2);
    EXPECT_GT(std::ranges::max(traces[0].percent), 0);
    EXPECT_EQ(std::ranges::max(traces[1].percent), 0);

    const Instant killed = clock.now();
    server.stop(SIGKILL);
    server.start();
    ASSERT_TRUE(eventually([&] {
        const Result<QList<Incident>> open = await(oversight.incidents({}));
        return open && open->value(0).seen.end >= killed;
    }));
    server.reload(lab);

    const QList<Incident> incidents = must(oversight.incidents({}));
    ASSERT_EQ(incidents.size(), 1);
    EXPECT_EQ(incidents.first().bookingId, booking.id);
    EXPECT_FALSE(incidents.first().isOver);
    EXPECT_THAT(subjectsFor("bob"), testing::ElementsAre(Says("booked for alice")));
    EXPECT_THAT(subjectsFor("alice"), testing::ElementsAre(Says("bob is using")));
}

TEST_F(ServerOnWatch, CountsAGraceOnAcrossReloads)
{
    const QString lab = labWith("unbooked_grace = '5s'");
    ASSERT_TRUE(eventually([&] {
        server.reload(lab);
        QTest::qWait(1000); // Time for a reading, but not for the grace.
        return !must(oversight.incidents({})).isEmpty();
    })) << qPrintable(server.log());

    server.reload(lab);
    ASSERT_TRUE(eventually([this] { return !subjectsFor("bob").isEmpty(); }));
    EXPECT_EQ(must(oversight.incidents({})).size(), 1);
}

TEST_F(ServerOnWatch, ReleasesTheIdleBookingAndKeepsTheBusyOne)
{
    const Booking busy = must(book("bob", 0));
    const Booking idle = must(book("carol", 1));
    server.reload(labWith("idle_grace = '0s'\nrelease_idle_after = '1s'"));
    ASSERT_TRUE(eventually([this] { return subjectsFor("carol").size() == 2; })) << qPrintable(server.log());
    EXPECT_THAT(subjectsFor("carol"), testing::ElementsAre(Says("will be released"), Says("was released")));
    EXPECT_LE(must(ledger.find(idle.id)).interval.end, clock.now());
    EXPECT_EQ(must(ledger.log({.bookingId = idle.id})).first().actor, "(server)");
    EXPECT_EQ(must(ledger.find(busy.id)), busy);
}

TEST_F(ServerOnWatch, ABanHoldsAtOnceAndAfterAKillAndKeepsBookings)
{
    putFile(server.path("note"), "#!/bin/sh\necho \"$*\" >> \"$0d\"\n");
    putFile(server.path("noted"), {});
    server.reload(labWith(QString("on_ban = '%1 ban'\non_unban = '%1 unban'").arg(server.path("note"))));
    const Booking earlier = must(book("carol", 0));
    must(oversight.ban({"carol", "Mining", {{}, clock.now() + 24h}}));
    EXPECT_THAT(outcomeOf(await(book("carol", 1))), Says("banned"));

    server.stop(SIGKILL);
    server.start();
    ASSERT_TRUE(eventually([this] { return bool(await(oversight.bans())); }));
    EXPECT_THAT(outcomeOf(await(book("carol", 1))), Says("banned"));
    EXPECT_EQ(must(ledger.find(earlier.id)), earlier);

    must(oversight.ban({"carol", "Shortened", {{}, clock.now() + 8s}}));
    ASSERT_TRUE(eventually([this] { return contentsOf(server.path("noted")).endsWith("ban carol\nunban carol\n"); }));
    EXPECT_EQ(outcomeOf(await(book("carol", 1))), "ok");
}

} // namespace
} // namespace gpudesk
