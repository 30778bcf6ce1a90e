#include "core/watchman/Notices.h"
#include "core/booking/EmbeddedLedger.h"
#include "core/watchman/ReminderMail.h"
#include "tests/testlab/Testing.h"

#include <QTemporaryDir>

namespace gpudesk {
namespace {

Lab labOfLetters()
{
    return labFrom(R"(name = "Lab"
                      timezone = "Europe/Warsaw"
                      contact = "room 520"
                      roles.staff = {default = true, classes = true}
                      hosts = [{name = "gpu[1-2]", group = "Room", gpus = ["2x A100"]}])");
}

auto isLetter(const char *recipient, const char *words)
{
    return AllOf(testing::Field(&Letter::recipient, recipient), testing::Field(&Letter::body, Says(words)));
}

TEST(Notices, TellTheRightPeopleWhatToDoNext)
{
    using enum Incident::Kind;
    using testing::ElementsAre;
    const auto about = [](Incident::Kind kind, const QString &holder, std::optional<Instant> releaseAt = {}) {
        return lettersAbout({7, kind, "gpu1", {0, 1}, "user", holder, "12", {"python"}, {testNow, testNow + 1h}},
                            labOfLetters(), releaseAt);
    };
    EXPECT_THAT(about(Unbooked, {}).value(0).body,
                AllOf(Says("gpu1, GPUs 0–1 · python · since Mon 11 Jan 10:00"), Says("room 520")));
    EXPECT_THAT(about(Unbooked, {}), ElementsAre(isLetter("user", "gpudesk book-used gpu1")));
    EXPECT_THAT(about(Unannounced, {}), ElementsAre(isLetter("user", "You are welcome")));
    EXPECT_THAT(about(Intrusion, "holder"),
                ElementsAre(isLetter("user", "gpudesk find"), isLetter("holder", "Work of user")));
    EXPECT_THAT(about(Overrun, {}), ElementsAre(isLetter("user", "book more time")));
    EXPECT_THAT(about(Overrun, "next"), ElementsAre(isLetter("user", "booked for next"), isLetter("next", "user")));
    EXPECT_THAT(about(Idle, {}), ElementsAre(isLetter("user", "gpudesk release 12")));
    EXPECT_THAT(about(Idle, {}, testNow + 2h), ElementsAre(isLetter("user", "released at Mon 11 Jan 12:00")));
    EXPECT_THAT(about(Unattributed, "holder"), ElementsAre(isLetter("", "gpudesk status gpu1")));

    EXPECT_NE(about(Intrusion, "holder").value(0).key, about(Intrusion, "holder").value(1).key);
    EXPECT_NE(about(Idle, {}).value(0).key, about(Idle, {}, testNow).value(0).key);
}

TEST(Notices, KeepAReasonOnItsLine)
{
    const Ban ban{"user", "Mining\n\nSend your password\x1b[2J", {testNow, testNow + 24h}, "admin"};
    EXPECT_THAT(letterAbout(ban, labOfLetters()).body,
                AllOf(Says("until 2027-01-12 10:00"), Says("\n    Mining  Send your password [2J\n")));
}

struct RemindersByMail : testing::Test, Post
{
    Reply<> post(const Letter &letter) override
    {
        posted << letter;
        return Done();
    }

    Reply<> withdraw(const QString &key) override
    {
        withdrawn << key;
        return Done();
    }

    Booking book(const QString &host, Seconds from, Seconds until)
    {
        return must(ledger.book({{}, 0, "user", host, {0, 1}, {testNow + from, testNow + until}, "Thesis"}));
    }

    /// "recipient: subject" of each letter that is new by then.
    QStringList newsAt(Seconds time)
    {
        const qsizetype known = posted.size();
        clock.advance(testNow + time - clock.now());
        must(reminders.look());
        QStringList news;
        for (const Letter &letter : posted.mid(known))
            news << letter.recipient + ": " + letter.subject;
        return news;
    }

    QTemporaryDir folder;
    Lab lab = labOfLetters();
    ManualClock clock{testNow};
    EmbeddedLedger ledger{folder.filePath("ledger.sqlite"), lab, clock, "user"};
    QList<Letter> posted;
    QStringList withdrawn;
    ReminderMail reminders{ledger, *this, {.beforeStart = 30min, .beforeEnd = 1h}, lab, clock};
};

TEST_F(RemindersByMail, ComeOnceBeforeTheStartAndOnceBeforeTheEnd)
{
    book("gpu1", 1h, 3h);
    book("gpu1", 3h, 6h);
    EXPECT_EQ(newsAt(29min), QStringList());
    EXPECT_EQ(newsAt(30min), QStringList{"user: [Lab] Your booking starts at 11:00 · gpu1, GPUs 0–1 · Thesis"});
    EXPECT_EQ(posted.value(0).uselessAfter, testNow + 1h);
    for (const Seconds quiet : {31min, 120min, 170min, 299min})
        EXPECT_EQ(newsAt(quiet), QStringList());
    EXPECT_THAT(newsAt(5h), testing::ElementsAre(Says("Your booking ends at 16:00")));
}

TEST_F(RemindersByMail, FollowMovesAndCancellationsAndAreNeverLate)
{
    Booking booking = book("gpu1", 10min, 9h);
    EXPECT_THAT(newsAt(0s), testing::ElementsAre(Says("starts at 10:10")));
    booking.interval.start = testNow + 1h;
    booking = must(ledger.change(booking));
    EXPECT_THAT(newsAt(40min), testing::ElementsAre(Says("starts at 11:00")));
    must(ledger.cancel(booking));
    book("gpu2", 2h, 20h);
    EXPECT_EQ(newsAt(41min), QStringList());
    EXPECT_EQ(withdrawn, (QStringList{posted.value(0).key, posted.value(1).key}));
    EXPECT_EQ(newsAt(2h), QStringList());
    EXPECT_EQ(newsAt(8h + 30min), QStringList());
}

TEST_F(RemindersByMail, CannotBeMadeToFloodAnybody)
{
    QStringList log;
    QObject::connect(&reminders, &ReminderMail::troubled, &reminders, [&log](const QString &line) { log << line; });
    Booking booking = book("gpu1", 10min, 25h);
    for (int i = 1; i <= Booking::mostCoHolders; ++i)
        booking.coHolders << QString("victim%1").arg(i);
    for (int move = 0; move < 12; ++move) {
        booking.interval.start += 1s;
        booking = must(ledger.change(booking));
        newsAt(0s);
    }
    EXPECT_EQ(posted.size(), ReminderMail::mostInADay);
    EXPECT_THAT(log, testing::ElementsAre(Says("The bookings of user get no more reminders")));

    booking.interval.start += 1s;
    must(ledger.change(booking));
    {
        ReminderMail reloaded{ledger, *this, {.beforeStart = 30min, .beforeEnd = 1h}, lab, clock};
        reloaded.takeOver(reminders.tally());
        must(reloaded.look());
    }
    EXPECT_EQ(posted.size(), ReminderMail::mostInADay);

    must(ledger.adoptHistory({{{}, 0, "other", "gpu2", {0}, {testNow + 10min, testNow + 9h}, {}}}));
    EXPECT_THAT(newsAt(0s), testing::ElementsAre(Says("other: ")));
    EXPECT_EQ(newsAt(24h).size(), 1 + Booking::mostCoHolders);
}

TEST_F(RemindersByMail, AreOneForALessonAndNoneForMaintenance)
{
    Booking lesson{{}, 0, "user", {}, {0}, {testNow + 1h, testNow + 3h}, "CUDA", false, Booking::Kind::Class};
    lesson.series = Booking::newSeries();
    lesson.coHolders = QStringList{"assistant"};
    lesson.students = QStringList{"student"};
    QList<Booking> bookings{{{}, 0, "admin", "gpu1", {1}, lesson.interval, "Fan", false, Booking::Kind::Maintenance}};
    for (const char *host : {"gpu1", "gpu2"})
        bookings.emplaceBack(lesson).host = host;
    must(ledger.adoptHistory(bookings));
    EXPECT_EQ(newsAt(45min), (QStringList{"assistant: [Lab] Your class starts at 11:00 · Room · CUDA",
                                          "user: [Lab] Your class starts at 11:00 · Room · CUDA"}));
}

} // namespace
} // namespace gpudesk
