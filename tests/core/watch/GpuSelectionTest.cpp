#include "core/watch/GpuSelection.h"
#include "tests/testlab/Testing.h"

namespace gpudesk {
namespace {

struct Selecting : testing::Test
{
    Selecting()
    {
        calendar.caller.name = "me";
        snapshot.state = HostState::Ok;
    }

    void addCard(const QString &vendor, const QString &uuid)
    {
        Gpu &gpu = snapshot.gpus.emplaceBack();
        gpu.index = static_cast<int>(snapshot.gpus.size()) - 1;
        gpu.vendor = vendor;
        gpu.uuid = uuid;
        gpu.utilizationPercent = 0;
        calendar.gpus.set("a", matchCards({}, cardsOf(snapshot.gpus)));
    }

    /// The line and the warnings, or the refusal.
    QString select(const QList<int> &gpuSlots, Seconds from = 0s)
    {
        const Booking booking{"1", 1, "me", "a", gpuSlots, {testNow + from, testNow + 5h}, {}};
        calendar.bookings = {booking};
        const Result<GpuSelection> selection = GpuSelection::of(booking, lab, calendar, snapshot, testNow);
        return selection ? (QStringList(selection->line(ShellSyntax::Posix)) + selection->warnings).join('\n')
                         : outcomeOf(selection);
    }

    Lab lab = labFrom(R"(hosts = [{name = "a"}])");
    HostSnapshot snapshot;
    Calendar calendar;
};

TEST_F(Selecting, AmdCardsHaveAVariableAndANumberingOfTheirOwn)
{
    addCard("nvidia", "GPU-aa");
    addCard("amd", "0x2b3c4d5e6f70812");
    addCard("amd", "c3ff74a1-0000-1000-8000-0123456789ab");
    EXPECT_EQ(select({0, 1}), "export CUDA_VISIBLE_DEVICES=GPU-aa; export ROCR_VISIBLE_DEVICES=GPU-02b3c4d5e6f70812");
    EXPECT_THAT(select({2}), AllOf(Says("export ROCR_VISIBLE_DEVICES=1\n"), Says("chosen by number")));
}

TEST_F(Selecting, NothingButAUuidPassesFromTheHostIntoTheLine)
{
    addCard("nvidia", "GPU-aa; reboot");
    EXPECT_THAT(select({0}), AllOf(Says("CUDA_VISIBLE_DEVICES=0\n"), Not(Says("reboot"))));
}

TEST_F(Selecting, AMissingCardIsLeftOutAndAloneIsRefused)
{
    addCard("nvidia", "GPU-aa");
    addCard("nvidia", "GPU-bb");
    snapshot.gpus.removeLast();
    EXPECT_THAT(select({0, 1}), AllOf(Says("=GPU-aa\n"), Says("is missing")));
    EXPECT_THAT(select({1}), Says("missing-gpu"));
}

TEST_F(Selecting, WarnsOfAStartToComeAndOfSomebodyElseOnTheCard)
{
    addCard("nvidia", "GPU-aa");
    EXPECT_THAT(select({0}, 1h), Says("not started"));
    snapshot.gpus[0].processes.append({1, "anna", {}, {}});
    EXPECT_THAT(select({0}), Says("GPU 0: Used by anna"));
}

} // namespace
} // namespace gpudesk
