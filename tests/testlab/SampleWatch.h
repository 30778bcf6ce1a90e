#pragma once

#include "core/booking/EmbeddedLedger.h"
#include "core/oversight/RecordedOversight.h"
#include "tests/testlab/Testing.h"

namespace gpudesk {

/// What a server's watch has left in its data folder, in June 2025.
struct SampleWatch
{
    /// Its host is never reached.
    static QString labFile(const QString &administrator = "alice")
    {
        return QString(R"(name = "Sample"
                          timezone = "UTC"
                          offline = true
                          roles.admin = {users = ["%1"], admin = true}
                          hosts = [{name = "gpu", gpus = ["2x A100"]}]
                       )")
            .arg(administrator);
    }

    /// alice has booked GPU 0 for four hours, of which she worked one, idled two and was not seen for one. bob has
    /// worked on GPU 1 for two hours without a booking, and was banned for a day.
    void writeTo(const QString &folder) const
    {
        const Lab lab = labFrom(labFile());
        const ManualClock clock(start + 24h);
        EmbeddedLedger ledger(folder + "/ledger.sqlite", lab, clock, "alice");
        must(ledger.adoptHistory({Booking{{}, 0, "alice", "gpu", {0}, {start, start + 4h}, "Training"}}));
        const auto oversight = must(RecordedOversight::open(folder + "/watch.sqlite", lab, clock, ledger));
        oversight->record({{"gpu", 0, {start, start + 1h}, 90, {{"alice"}}},
                           {"gpu", 0, {start + 1h, start + 3h}, 0},
                           {"gpu", 1, {start, start + 2h}, 50, {{"bob"}}}});
        must(oversight->settle());
        must(oversight->note({incidents.rbegin(), incidents.rend()}));
        must(oversight->ban(oldBan));
        for (const BanEvent &event : must(oversight->dueBanEvents()))
            must(oversight->markDone(event));
    }

    Instant start = at("2025-06-02T08:00");
    /// The newest first.
    QList<Incident> incidents{
        {3, Incident::Kind::Unattributed, "gpu", {0}, "", "alice", "1", {}, {start + 20min, start + 30min}, true},
        {2,
         Incident::Kind::Intrusion,
         "gpu",
         {0},
         "carol",
         "alice",
         "1",
         {"=cmd\x1b[2J"},
         {start + 10min, start + 15min},
         true},
        {1, Incident::Kind::Unbooked, "gpu", {1}, "bob", "", "", {"python", "żółw"}, {start, start + 2h}, true}};
    Ban oldBan{"bob", "Mining", {start + 24h, start + 48h}, "alice"};
};

} // namespace gpudesk
