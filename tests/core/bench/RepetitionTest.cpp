#include "core/bench/Repetition.h"
#include "tests/testlab/SampleRuns.h"
#include "tests/testlab/Testing.h"

namespace gpudesk {
namespace {

struct RunAgain : testing::Test
{
    static QString argumentsOf(const BenchRequest &request)
    {
        return request.runnerArguments(request.targets.at(0)).join(' ');
    }

    QString argumentsToRepeat(const BenchRun &run) const { return argumentsOf(must(Repetition::of(run, lab)).request); }

    BenchRun runWithEveryOption()
    {
        request.targets = {{must(lab.hosts[0].inEnvironment("old")), {1}, {"GPU-2"}, {"opencl:0"}}};
        request.workloads = QStringList{"stream"};
        request.operations = QStringList{"triad"};
        request.precisions = QStringList{"fp64"};
        request.variants = QStringList{"own", "tuned"};
        request.backends = QStringList{"cpu", "opencl"};
        request.sizes = QStringList{"64", "2x3"};
        request.kernel = {"/home/anna/mine.cl", "kernel"};
        request.quick = request.forceNvrtc = true;
        request.threads = 3;
        request.cudaHome = "/opt/cuda";
        request.bookingLength = 2h;
        BenchRun run = sampleRun({sampleResult("stream", "opencl", "own", 1)});
        run.request = requestToJson(request);
        return BenchRun::fromJson(run.toJson());
    }

    const Lab lab = labFrom(R"(hosts = [{name = "a", environments.old.modules = ["cuda/11"]}])");
    BenchRequest request;
};

TEST_F(RunAgain, AsksForWhatWasAskedFor)
{
    const Repetition again = must(Repetition::of(runWithEveryOption(), lab));
    EXPECT_EQ(argumentsOf(again.request), argumentsOf(request));
    EXPECT_EQ(requestToJson(again.request), requestToJson(request));
    EXPECT_EQ(again.request.targets[0].host.environment.modules, QStringList{"cuda/11"});
    EXPECT_EQ(again.remarks, QStringList());
}

TEST_F(RunAgain, RunsNoCodeFromAFile)
{
    BenchRun run = runWithEveryOption();
    run.origin = RunOrigin::Imported;
    EXPECT_THAT(argumentsToRepeat(run), AllOf(Not(Says("--kernel")), Not(Says("--cuda-home")), Not(Says("own"))));
    EXPECT_EQ(must(Repetition::of(run, lab)).remarks.size(), 2);
}

TEST_F(RunAgain, NeedsAPlaceForARunOfAnotherLab)
{
    BenchRun run = runWithEveryOption();
    EXPECT_THAT(outcomeOf(Repetition::of(run, Lab::thisComputer())), Says("other-lab: This lab has no host a."));
    run.origin = RunOrigin::Recorded;
    EXPECT_THAT(outcomeOf(Repetition::of(run, lab)), Says("other-lab:"));
    EXPECT_THAT(argumentsOf(must(Repetition::on(run, {{lab.localHost()}})).request),
                AllOf(Says("--size 64,2x3"), Not(Says("--gpus"))));
}

TEST_F(RunAgain, WorksOutTheRequestOfAnOlderRun)
{
    const QJsonObject fft = sampleResult("fft", "cuda", "tuned", 1);
    const QJsonObject sort = sampleResult("sort", "cpu", "naive", 1);
    BenchRun run = sampleRun({fft, with(fft, {{"size", 8}, {"columns", 4}}), sort});
    run.hosts[0].devices = {QJsonObject{{"id", "cuda:0"}, {"uuid", "GPU-1"}}, QJsonObject{{"id", "cuda:1"}}};
    EXPECT_EQ(argumentsToRepeat(run), "bench fft sort --backend cuda,cpu --gpus GPU-1 --precision fp32 "
                                      "--variant tuned,naive --size 1024,8x4 --quick");

    // Sizes that differ between workloads were the runner's own.
    const QJsonObject slow = with(sort, {{"size", 7}, {"samples", 50}});
    EXPECT_TRUE(argumentsToRepeat(sampleRun({fft, slow})).endsWith("tuned,naive"));
    EXPECT_TRUE(argumentsToRepeat(sampleRun({fft, with(fft, {{"size", 8}}), slow})).endsWith("naive --sweep"));
}

} // namespace
} // namespace gpudesk
