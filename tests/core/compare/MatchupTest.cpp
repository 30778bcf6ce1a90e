#include "core/compare/Matchup.h"

#include "core/compare/Tables.h"
#include "tests/testlab/SampleRuns.h"
#include "tests/testlab/Testing.h"

namespace gpudesk {
namespace {

QJsonObject onCard(std::optional<double> seconds, const QJsonObject &changes = {})
{
    return with(sampleResult("fft", "cuda", "tuned", seconds), changes);
}

QJsonObject onCpu(double seconds)
{
    return sampleResult("fft", "cpu", "tuned", seconds);
}

Matchup between(const QJsonArray &first, const QJsonArray &second, Matchup::Pairing pairing = Matchup::Pairing::Best)
{
    return Matchup::of(must(Side::of(sampleRun(first))), must(Side::of(sampleRun(second))), pairing);
}

QString verdictsOf(const Matchup &matchup)
{
    QStringList codes;
    for (const Matchup::Row &row : matchup.rows)
        codes << codeOf(row.verdict);
    return codes.join(' ');
}

TEST(Matchup, JudgesOnlySoundResultsOfComparableSize)
{
    const QJsonObject wide{{"q1_s", 0.9}, {"q3_s", 1.1}};
    const std::tuple<QJsonObject, QJsonObject, const char *> cases[]{
        {onCard(1), onCard(1.05), "faster"},
        {onCard(1.05), onCard(1), "slower"},
        {onCard(1, {{"samples", 100'000}}), onCard(1.04, {{"samples", 100'000}}), "within-noise"},
        {onCard(1.04), onCard(1), "within-noise"},
        {onCard(1, wide), onCard(1.15), "within-noise"},
        {onCard(1, wide), onCard(1.25), "faster"},
        {onCpu(1), onCpu(1.2), "within-noise"},
        {onCpu(1), onCpu(1.25), "faster"},
        {onCard(1, {{"workload", "transfer"}}), onCard(1.2, {{"workload", "transfer"}}), "within-noise"},
        {onCard(1), onCard(1.1, {{"size", 2048}}), "within-noise"},
        {onCard(1), onCard(2, {{"size", 2048}}), "faster"},
        {onCard(1), onCard(2, {{"size", 4096}}), "other-size"},
        {onCard(1e-5), onCard(2e-5, {{"size", 2048}}), "other-size"},
        {onCard(1), onCard(2, {{"columns", 16}}), "other-size"},
        {onCard(1), onCard(9, {{"disturbed", "Busy."}}), "disturbed"},
        {onCard(1), onCard(9, {{"samples", 2}}), "disturbed"},
        {onCard(1), onCard(std::nullopt), "failed"},
        {onCard(1), onCard(9, {{"precision", "fp64"}}), "unmatched unmatched"},
        {onCard(1), onCpu(9), "unmatched unmatched"},
        {onCard(1), onCard(9, {{"device_count", 2}}), "unmatched unmatched"},
    };
    for (int number = 0; const auto &[first, second, verdict] : cases)
        EXPECT_EQ(verdictsOf(between({first}, {second})), verdict) << "case " << number++;
}

TEST(Matchup, PairsTheBestVersionsOrEach)
{
    const QJsonArray before{onCard(1, {{"variant", "cufft"}}), onCard(2), onCard(8, {{"variant", "naive"}}),
                            onCard(6, {{"variant", "own"}})};
    const QJsonArray after{onCard(1, {{"variant", "cufft"}}), onCard(4), onCard(8, {{"variant", "naive"}}),
                           onCard(3, {{"variant", "own"}})};

    EXPECT_EQ(verdictsOf(between(after, before)), "within-noise faster");
    EXPECT_EQ(verdictsOf(between(after, before, Matchup::Pairing::EachVersion)),
              "within-noise slower within-noise faster");
}

TEST(Matchup, PairsEqualSizesOfASweepAndCountsTheRest)
{
    const Matchup matchup = between({onCard(1, {{"size", 512}}), onCard(1)}, {onCard(2), onCard(2, {{"size", 2048}})});

    EXPECT_EQ(verdictsOf(matchup), "unmatched faster unmatched");
    EXPECT_EQ(tableOf(matchup).rows.size(), 1);
    EXPECT_THAT(tableOf(matchup).notes, AllOf(Contains(Says("Unmatched in A")), Contains(Says("Unmatched in B"))));
}

TEST(Matchup, SaysWhatWasSkippedAndWhatWentWrongBesideTheBest)
{
    BenchRun small = sampleRun({});
    small.skipped << SkippedVersion::fromJson(onCard({}, {{"host", "a"}, {"reason", "Too little memory."}}));
    const BenchRun flawed = sampleRun({onCard(1), onCard({}, {{"variant", "cufft"}})});
    const Matchup matchup = Matchup::of(must(Side::of(flawed)), must(Side::of(small)));

    EXPECT_EQ(verdictsOf(matchup), "skipped");
    EXPECT_EQ(matchup.rows[0].note, "A, CUDA, cuFFT: Wrong answer. B, CUDA, tuned: Skipped. Too little memory.");
    EXPECT_THAT(matchup.findings().first(), Says("no sound results"));
}

TEST(Matchup, SetsAnyTwoDevicesOfARunAgainstEachOther)
{
    const BenchRun run =
        sampleRun({onCpu(8), sampleResult("fft", "cuda", "tuned", 1, 3), onCard(2, {{"device_id", "cuda:1"}})});
    const auto rowsFor = [&](const QString &first, const QString &second) {
        return Matchup::of(must(Side::of(run, "a", first)), must(Side::of(run, "a", second))).rows;
    };

    EXPECT_EQ(rowsFor("cuda:1", "cuda:0")[0].ratio->value, 0.5);
    EXPECT_EQ(rowsFor("cuda:0", "cpu")[0].ratio->value, 8);
    EXPECT_EQ(rowsFor("cuda:0", "cpu")[0].ratioWithTransfers(), 2);
    EXPECT_EQ(rowsFor("cuda:1", {}).size(), 1);
    EXPECT_THAT(outcomeOf(Side::of(run, "a", "cuda:2")), Says("It used: cpu, cuda:0, cuda:1."));
    EXPECT_THAT(outcomeOf(Side::of(run, "b")), Says("has no host \"b\". It has: a."));
}

} // namespace
} // namespace gpudesk
