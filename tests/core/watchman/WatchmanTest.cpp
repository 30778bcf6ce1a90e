#include "core/watchman/Watchman.h"

#include "core/booking/EmbeddedLedger.h"
#include "core/inventory/HostPoller.h"
#include "core/watchman/TerminalMessage.h"
#include "tests/core/watchman/Scenes.h"
#include "tests/testlab/OwnTerminal.h"

namespace gpudesk {
namespace {

/// Keeps each key once, as a Post must. It can break down just after it has kept a letter.
class LetterTray final : public Post
{
public:
    bool reaches(const QString &recipient) const override { return recipient != unreachable; }

    Reply<> post(const Letter &letter) override
    {
        if (std::ranges::count(letters, letter.key, &Letter::key) == 0)
            letters << letter;
        return isBreaking ? Reply<>(Error{"storage", "Broken."}) : Done();
    }

    Reply<bool> isWaiting(const QString &key) override
    {
        return isHeldUp && std::ranges::count(letters, key, &Letter::key) > 0;
    }

    QStringList recipients() const
    {
        QStringList names;
        for (const Letter &letter : letters)
            names << letter.recipient;
        return names;
    }

    QList<Letter> letters;
    QString unreachable = "nobody";
    bool isBreaking = false;
    bool isHeldUp = false;
};

class WatchOnDuty : public testing::Test
{
protected:
    WatchOnDuty()
    {
        lab.pollInterval = 5min;
        restart();
    }

    void restart()
    {
        watchman.reset();
        oversight.reset();
        oversight = must(RecordedOversight::open(folder.filePath("watch.sqlite"), lab, clock, ledger));
        watchman.emplace(Precinct{lab, settings, clock, ledger, *oversight, tray}, hosts, shells);
    }

    void reload()
    {
        const IncidentTracker::Trails trails = watchman->trails();
        restart();
        watchman->takeOver(trails);
    }

    /// A reading every ten minutes. Says how the last one went.
    Result<> watch(Seconds length, const Gpu &gpu)
    {
        Result<> outcome = Done();
        for (const Instant end = clock.now() + length; clock.now() < end; clock.advance(10min))
            outcome = await(watchman->take(scene::reading("must", clock.now(), gpu)));
        return outcome;
    }

    Booking bookForAnn() { return must(ledger.book({{}, 0, "ann", "must", {0}, {clock.now(), testNow + 24h}, {}})); }
    QList<Incident> incidents() { return must(oversight->incidents({})); }

    /// It notes its arguments and the reason, and then runs `rest`.
    QStringList command(const QString &word, const QByteArray &rest = {}) const
    {
        putFile(folder.filePath(word), "#!/bin/sh\necho \"$* ($GPUDESK_BAN_REASON)\" >> \"${0%/*}/ran\"\n" + rest);
        return {folder.filePath(word), word};
    }

    QTemporaryDir folder;
    Lab lab = labFrom(scene::labFile);
    WatchSettings settings;
    ManualClock clock{testNow};
    EmbeddedLedger ledger{folder.filePath("ledger.sqlite"), lab, clock, "server"};
    HostTrust trust{folder.filePath("known_hosts")};
    LabShells shells{lab, trust, "/dev/null"};
    HostPoller hosts{lab, shells, clock}; ///< It is never asked.
    LetterTray tray;
    std::unique_ptr<RecordedOversight> oversight;
    std::optional<Watchman> watchman;
    const Gpu bobsWork = scene::card({scene::process("bob")}, 80);
};

TEST_F(WatchOnDuty, AnIncidentGoesOnAcrossRestartsAndIsToldOnce)
{
    bookForAnn();
    tray.isBreaking = true;
    EXPECT_THAT(outcomeOf(watch(20min, bobsWork)), Says("Broken"));
    tray.isBreaking = false;
    restart();
    must(watchman->makeRound());
    EXPECT_EQ(tray.recipients(), (QStringList{"bob", "ann"}));

    tray.letters.clear();
    must(watch(30min, bobsWork));
    restart();
    must(watch(20min, scene::card()));
    EXPECT_TRUE(tray.letters.isEmpty());
    ASSERT_EQ(incidents().size(), 1);
    EXPECT_EQ(incidents().first().seen, (Interval{testNow, testNow + 40min}));
    EXPECT_TRUE(incidents().first().isOver);
}

TEST_F(WatchOnDuty, AGraceRunsOnAcrossReloadsAndItsIncidentEndsOnlyWithTheWork)
{
    settings.intrusionGrace = 25min;
    bookForAnn();
    for (int reading = 0; reading < 8; ++reading) {
        reload();
        must(watch(10min, bobsWork));
        EXPECT_EQ(incidents().size(), reading < 3 ? 0 : 1) << reading;
    }
    EXPECT_FALSE(incidents().value(0).isOver);
    EXPECT_EQ(tray.recipients(), (QStringList{"bob", "ann"}));
    must(watch(20min, scene::card()));
    EXPECT_TRUE(incidents().value(0).isOver);
}

TEST_F(WatchOnDuty, ABookingIsHeededAtOnceAndUnknownOwnersGoToAdministrators)
{
    must(watch(10min, scene::card({scene::process("ann")})));
    bookForAnn();
    must(watch(2h, scene::card({scene::process("ann"), scene::process("")})));
    EXPECT_EQ(tray.recipients(), QStringList{QString()});
}

TEST_F(WatchOnDuty, ReleasesNothingUnlessTheLabSaysSoAndThenWarnsFirst)
{
    const Booking booking = bookForAnn();
    must(watch(4h, scene::card()));
    ASSERT_EQ(tray.letters.size(), 1);
    settings.releaseIdleAfter = 2h;
    restart();
    must(watch(2h, scene::card()));
    ASSERT_EQ(tray.letters.size(), 2);
    EXPECT_THAT(tray.letters.last().subject, Says("will be released"));
    EXPECT_EQ(must(ledger.find(booking.id)), booking);

    tray.isBreaking = true;
    EXPECT_THAT(outcomeOf(watch(10min, scene::card())), Says("Broken"));
    tray.isBreaking = false;
    tray.letters.clear();
    restart();
    must(watchman->makeRound());
    EXPECT_EQ(must(ledger.find(booking.id)).interval.end, testNow + 6h);
    EXPECT_EQ(must(ledger.log({})).first().actor, "server");
    ASSERT_EQ(tray.letters.size(), 1);
    EXPECT_THAT(tray.letters.first().subject, Says("was released"));
    ASSERT_EQ(incidents().size(), 1);
    EXPECT_TRUE(incidents().first().wasReleased && incidents().first().isOver);
}

TEST_F(WatchOnDuty, KeepsAWarnedBookingThatResumesOrIsNotSeen)
{
    settings.releaseIdleAfter = 2h;
    restart();
    const Booking booking = bookForAnn();
    must(watch(2h, scene::card()));
    must(watch(10min, scene::card({scene::process("ann")})));
    must(watch(2h, scene::card()));
    clock.advance(5h);
    must(watchman->makeRound());
    must(watch(2h, scene::card()));
    EXPECT_EQ(must(ledger.find(booking.id)), booking);
    EXPECT_EQ(tray.recipients(), (QStringList{"ann", "ann"}));
}

TEST_F(WatchOnDuty, GivesFullNoticeAfterAWarningThatWasHeldUp)
{
    settings.releaseIdleAfter = 2h;
    tray.isHeldUp = true;
    restart();
    const Booking booking = bookForAnn();
    must(watch(4h, scene::card()));
    tray.isHeldUp = false;
    must(watch(50min, scene::card()));
    EXPECT_EQ(must(ledger.find(booking.id)), booking);
    must(watch(10min, scene::card()));
    EXPECT_EQ(must(ledger.find(booking.id)).interval.end, testNow + 4h + 50min);
}

TEST_F(WatchOnDuty, ABanHoldsUnderEachLoginOfItsPerson)
{
    must(oversight->ban({"a.nowak", "Mining", {{}, testNow + 1h}, "tech"}));
    EXPECT_TRUE(oversight->banOn("ann"));
    EXPECT_TRUE(oversight->banOn("a.nowak"));
    must(oversight->unban("a.nowak", "tech"));
    EXPECT_FALSE(oversight->banOn("ann"));
}

TEST_F(WatchOnDuty, KeepsTheBookingOfSomebodyWhoCannotBeWarned)
{
    settings.releaseIdleAfter = 2h;
    tray.unreachable = "ann";
    restart();
    const Booking booking = bookForAnn();
    must(watch(4h, scene::card()));
    EXPECT_EQ(must(ledger.find(booking.id)), booking);
}

TEST_F(WatchOnDuty, BansRunTheLabsCommandsOnceEachWithTheReasonAsText)
{
    settings.onBan = command("ban");
    settings.onUnban = command("unban");
    restart();
    const auto impose = [this](const QString &user, const QString &reason) {
        must(oversight->ban({user, reason, {{}, testNow + 1h}, "tech"}));
        must(watchman->makeRound());
    };
    impose("bob", "First");
    impose("bob", "$(echo x); 'y'");
    impose("a.nowak", "Other");
    must(oversight->unban("ann", "tech"));
    must(watchman->makeRound());
    clock.advance(2h);
    restart();
    must(watchman->makeRound());
    must(watchman->makeRound());

    EXPECT_EQ(contentsOf(folder.filePath("ran")), "ban bob (First)\nban bob ($(echo x); 'y')\nban ann (Other)\n"
                                                  "unban ann (Other)\nunban bob ($(echo x); 'y')\n");
    EXPECT_EQ(tray.recipients(), (QStringList{"bob", "bob", "ann", "ann"}));
}

TEST_F(WatchOnDuty, ACommandThatFailsIsReportedAndTheBanStands)
{
    const QList<std::pair<QStringList, QString>> cases{
        {command("fail", "echo No such group >&2; exit 3"), "status 3. It printed: No such group"},
        {{folder.filePath("absent")}, "could not be started"},
        {command("hang", "sleep 600"), "did not end within 1 s"}};
    for (const auto &[words, complaint] : cases) {
        settings.onBan = words;
        lab.timeout = words.last() == "hang" ? 1s : 2min;
        clock.advance(1min);
        restart();
        must(oversight->ban({"bob", "Mining", {{}, testNow + 1h}, "tech"}));
        must(watchman->makeRound());
        EXPECT_EQ(tray.letters.last().recipient, QString());
        EXPECT_THAT(tray.letters.last().body, Says(complaint));
        EXPECT_TRUE(oversight->banOn("bob"));
    }
    EXPECT_TRUE(eventually([this] { return !isProcessRunning(folder.filePath("hang")); }));
}

TEST(TerminalMessage, ArrivesAsPlainTextWhereItsPersonTakesMessages)
{
    const TestLab servers;
    TestClient client(servers, R"(hosts = [{name = "gpu1"}])");
    OwnTerminal terminal(servers);
    const Letter letter{{}, {}, "Stop \x1b[2J%s", "$(echo a) `echo b` \\033 '\"\n\u009b1m\rThe end"};
    const auto show = [&](const QString &login) {
        return await(showOnTerminals(client.shell("gpu1"), {"ann", login}, letter, 2min, &client.shells));
    };

    terminal.setMode(0600);
    EXPECT_EQ(must(show(servers.login())), 0);
    terminal.setMode(0420); // As for an account that is not in the terminal's group.
    EXPECT_THAT(outcomeOf(show(servers.login())), Says("group \"tty\""));
    terminal.setMode(0620);
    EXPECT_EQ(must(show("bob")), 0);
    EXPECT_EQ(must(show(servers.login())), 1);
    EXPECT_TRUE(eventually([&terminal] { return terminal.shown().contains("The end\r"); }));
    EXPECT_EQ(terminal.shown().replace('\r', "").trimmed(),
              "gpudesk: Stop  [2J%s\n\n$(echo a) `echo b` \\033 '\"\n 1m The end");
}

} // namespace
} // namespace gpudesk
