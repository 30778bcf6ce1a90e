#include "tests/app/CommandsFixture.h"

namespace gpudesk {
namespace {

struct Durability : Commands
{
    /// Two weekly bookings in one transaction, on a day of their own.
    static QString bookingTitled(int number)
    {
        const QDateTime start = QDateTime::currentDateTimeUtc().addDays(2).addSecs(qint64(number) * 120);
        return QString("book gpu3 --gpus 0,1 --from %1 --for 1m --weekly 2 --title %2 --json")
            .arg(start.toString(Qt::ISODate), QString::number(number));
    }

    /// How many bookings there are of each title.
    QMap<int, int> stored() const
    {
        const Outcome listed = json("bookings");
        EXPECT_EQ(listed.status, 0) << listed.output.constData();
        QMap<int, int> counts;
        for (const auto &booking : listed["bookings"].toArray()) {
            ++counts[booking.toObject()["title"].toString().toInt()];
            EXPECT_EQ(booking.toObject()["gpus"].toArray().size(), 2);
        }
        return counts;
    }

    /// Books while the disk fails after so many writes.
    std::unique_ptr<QProcess> bookUntil(int writes, bool isFull) const
    {
        std::unique_ptr<QProcess> process = prepare(bookingTitled(writes + 1));
        QProcessEnvironment environment = process->processEnvironment();
        environment.insert("LD_LIBRARY_PATH", programPath({}));
        environment.insert("LD_PRELOAD", "libfailing-disk.so");
        environment.insert("GPUDESK_TEST_WRITES", QString::number(writes));
        if (isFull)
            environment.insert("GPUDESK_TEST_FULL", "1");
        process->setProcessEnvironment(environment);
        process->start();
        EXPECT_TRUE(process->waitForFinished(300'000));
        return process;
    }

    /// Lets the disk fail at each write of a booking in turn, and returns how many those are.
    int failAtEveryWrite(bool isFull) const
    {
        constexpr int mostWrites = 200;
        EXPECT_EQ(run(bookingTitled(0)).status, 0);
        QMap<int, int> confirmed{{0, 2}};
        for (int writes = 0; writes < mostWrites && !HasFailure(); ++writes) {
            const std::unique_ptr<QProcess> process = bookUntil(writes, isFull);
            const bool isConfirmed = process->exitStatus() == QProcess::NormalExit && process->exitCode() == 0;
            if (isFull && !isConfirmed) {
                EXPECT_THAT(process->readAllStandardOutput(), AllOf(Says("\"storage\""), Says("disk")));
            }
            const QMap<int, int> found = stored();
            // Killed after the commit, it has had no chance to say so. Half of it is never there.
            if (isConfirmed || (!isFull && found.contains(writes + 1)))
                confirmed.insert(writes + 1, 2);
            EXPECT_EQ(found, confirmed) << "after " << writes << " writes";
            if (isConfirmed)
                return writes;
        }
        return 0;
    }
};

TEST_F(Durability, OfTwentyWhoBookOneGpuAtOnceOneGetsIt)
{
    std::vector<std::unique_ptr<QProcess>> rivals;
    for (int i = 0; i < 20; ++i)
        rivals.emplace_back(prepare("book gpu3 --gpus 0 --from now --for 1h --json"))->start();
    QStringList outcomes;
    for (const auto &rival : rivals)
        outcomes << finish(*rival).failure();
    EXPECT_EQ(outcomes.count("0 "), 1);
    EXPECT_EQ(outcomes.count("3 overlap"), 19);
    EXPECT_EQ(json("bookings")["bookings"].toArray().size(), 1);
}

TEST_F(Durability, KilledAtAnyWriteItKeepsWhatItConfirmed)
{
    EXPECT_GT(failAtEveryWrite(false), 10);
}

TEST_F(Durability, ADiskThatFillsAtAnyWriteLosesNothingAndSaysSo)
{
    EXPECT_GT(failAtEveryWrite(true), 10);
}

TEST_F(Durability, OnAFullFileSystemTheBookingsCanBeReadAndNoneIsConfirmed)
{
    if (QProcess::execute("unshare", {"--map-root-user", "--mount", "true"}) != 0)
        GTEST_SKIP() << "This account may not mount a small file system.";
    ASSERT_EQ(run(bookingTitled(0)).status, 0);
    const QString script = R"(cd "$1" && mkdir small && mount -t tmpfs -o size=256k none small && cp -r state small
                              cat /dev/zero > small/filler
                              desk() { "$0" --lab lab.toml --data small/state "$@"; echo "status $?"; }
                              desk book gpu3 --gpus 3 --from now --for 1h --title refused 2>&1
                              desk bookings
                              rm small/filler
                              desk book gpu3 --gpus 3 --from now --for 1h --title accepted)";
    const QStringList parts = QString(runTool("unshare", {"--map-root-user", "--mount", "sh", "-c", script,
                                                          programPath("gpudesk"), data.path()}))
                                  .split("status ");
    ASSERT_EQ(parts.size(), 4);
    EXPECT_THAT(parts[0], Says("disk is full"));
    EXPECT_TRUE(parts[1].startsWith('1'));
    EXPECT_EQ(parts[1].count("gpu3"), 2);
    EXPECT_THAT(parts[2], Says("accepted"));
    EXPECT_TRUE(parts[3].startsWith('0'));
}

} // namespace
} // namespace gpudesk
