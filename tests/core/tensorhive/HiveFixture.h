#pragma once

#include "core/tensorhive/HiveLedger.h"
#include "tests/testlab/TestHive.h"

namespace gpudesk::hive {

/// A ledger on a TestHive. It is Monday, 09:00 UTC, for both.
struct TensorHive : testing::TestWithParam<HiveKind>
{
    void SetUp() override
    {
        if (const std::string absence = TestHive::absence(GetParam()); !absence.empty())
            GTEST_SKIP() << absence;
        peer.emplace(GetParam(), &clock);
    }

    void open(const QString &labFile)
    {
        ledger.reset();
        server.reset();
        lab = labFrom(labFile);
        ledger.emplace(server.emplace(lab, clock, folder.path(), "member"));
    }

    void logIn(const QString &user, const QString &moreLines = {})
    {
        open(peer->labFile() + moreLines);
        must(server->account().logIn(user, {TestHive::password}));
    }

    Calendar calendar() { return must(ledger->read(Interval::from(testNow))); }

    /// "member a 0,1 09:00-11:00; …"
    QString bookings()
    {
        QStringList lines;
        for (const Booking &each : calendar().bookings) {
            QStringList gpus;
            for (const int slot : each.gpuSlots)
                gpus << QString::number(slot);
            lines << QString("%1 %2 %3 %4-%5")
                         .arg(each.user, each.host, gpus.join(','), formatIso(each.interval.start).mid(11, 5),
                              formatIso(each.interval.end).mid(11, 5));
        }
        return lines.join("; ");
    }

    static Booking wanted(const QList<int> &gpuSlots, Seconds from, Seconds until, const QString &host = "a")
    {
        return {{}, 0, {}, host, gpuSlots, {testNow + from, testNow + until}, {}};
    }

    QTemporaryDir folder;
    ManualClock clock{testNow};
    std::optional<TestHive> peer;
    Lab lab;
    std::optional<Server> server;
    std::optional<HiveLedger> ledger;
};

} // namespace gpudesk::hive
