// The runner as the app sees it: a process that prints the messages of docs/runner.md.

#include "kernels/backends/HostMemory.h"
#include "kernels/backends/Text.h"
#include "kernels/runner/Messages.h"
#include "tests/kernels/RunnerProcess.h"

#include <gtest/gtest.h>

namespace runner::test {
namespace {

Words typesOf(const Lines &messages)
{
    Words types;
    for (const Json &message : messages) {
        EXPECT_EQ(message.at("protocol"), 1);
        types.push_back(message.at("type"));
    }
    return types;
}

void expectSoundResult(const Json &result)
{
    SCOPED_TRACE(result.dump());
    ASSERT_EQ(result.at("verified"), true);
    ASSERT_EQ(result.at("problem"), nullptr);
    EXPECT_LE(result.at("error"), result.at("tolerance"));
    EXPECT_GE(result.at("samples"), 10);
    EXPECT_EQ(result.at("samples"), result.at("samples_s").size());
    for (const std::string time : {"_s", "_with_result_s", "_with_transfers_s"}) {
        EXPECT_EQ(result.at("q1" + time).is_null(), result.at("median" + time).is_null());
        EXPECT_LE(result.at("q1" + time), result.at("median" + time));
        EXPECT_LE(result.at("median" + time), result.at("q3" + time));
    }
    EXPECT_GT(result.at("share_of_peak"), 0);
    EXPECT_LE(result.at("share_of_peak"), 1);
    EXPECT_EQ(result.at("median_with_transfers_s").is_null(), result.at("backend") == "cpu");
}

TEST(Protocol, ListsWorkloadsWithoutTouchingADriver)
{
    const Lines messages = runToEnd({"workloads"}, {"libcuda.so.1"});
    ASSERT_EQ(typesOf(messages), (Words{"hello", "workloads"}));
    EXPECT_GE(messages[0].at("cpu").at("threads"), 1);
    EXPECT_EQ(messages[1].at("workloads").at(0).at("name"), "scale");
    EXPECT_EQ(messages[1].at("workloads").at(0).at("size_unit"), "elements");
}

TEST(Protocol, QueriesOpenClDevicesAsClinfoDoes)
{
    const std::unique_ptr<FILE, int (*)(FILE *)> clinfo(popen("clinfo --json", "r"), pclose);
    const Json theirs = Json::parse(clinfo.get(), nullptr, false);
    if (theirs.is_discarded())
        GTEST_SKIP() << "clinfo is not installed.";
    const Json &expected = theirs.at("devices").at(0).at("online").at(0);

    std::size_t compared = 0;
    const Lines messages = runToEnd({"devices"});
    for (const Json &device : messages.at(1).at("devices")) {
        if (device.at("backend") != "opencl" || device.at("name") != expected.at("CL_DEVICE_NAME"))
            continue;
        for (const Json &property : device.at("properties")) {
            std::string name = "CL_DEVICE_" + property.at("key").get<std::string>();
            std::transform(name.begin(), name.end(), name.begin(), toupper);
            if (expected.contains(name) && name != "CL_DEVICE_LOCAL_MEM_TYPE") { // Which clinfo spells its own way.
                EXPECT_EQ(property.at("value"), expected.at(name)) << name;
                ++compared;
            }
        }
    }
    EXPECT_GE(compared, 25U);
}

TEST(Protocol, AnswersEveryStepOfARun)
{
    const Lines messages = runToEnd({"bench", "transpose", "--quick", "--size", "100"});
    ASSERT_GE(messages.size(), 4U);
    const Json &plan = messages[2];
    const std::size_t devices = plan.at("devices").size();

    Words expected{"hello", "devices", "plan"};
    for (std::size_t step = 0; step < plan.at("total"); ++step)
        expected.insert(expected.end(), {"started", step < devices ? "peak" : "result"});
    expected.emplace_back("done");
    ASSERT_EQ(typesOf(messages), expected);

    const Lines results = ofType(messages, "result");
    ASSERT_EQ(results.size(), 2 * devices);
    for (std::size_t i = 0; i < results.size(); ++i) {
        expectSoundResult(results[i]);
        EXPECT_EQ(results[i].at("device_id"), plan.at("devices").at(i / 2));
        EXPECT_EQ(results[i].at("variant"), i % 2 == 0 ? "tuned" : "naive");
        const double gigabytes = results[i].at("rate").get<double>() * results[i].at("median_s").get<double>();
        EXPECT_NEAR(gigabytes, 80'000e-9, 1e-7);
    }
}

TEST(Protocol, RunsSeveralDevicesAloneAndAtOnce)
{
    setenv("POCL_DEVICES", "pthread pthread pthread", 1);
    Words processors;
    const Lines inventory = runToEnd({"devices"});
    for (const Json &device : inventory.at(1).at("devices")) {
        if (device.at("backend") == "opencl" && device.at("kind") == "cpu")
            processors.push_back(device.at("id"));
    }
    const Lines results = ofType(runToEnd({"bench", "scale", "transpose", "--quick", "--backend", "opencl", "--variant",
                                           "tuned", "--size", "101", "--device", kernels::join(processors, ",")}),
                                 "result");
    unsetenv("POCL_DEVICES");

    Words ran;
    for (const Json &result : results) {
        expectSoundResult(result);
        ran.push_back(result.at("workload").get<std::string>() + ' ' + result.at("device_count").dump());
    }
    ASSERT_EQ(ran, (Words{"scale 1", "scale 1", "scale 1", "scale 2", "scale 3", "transpose 1", "transpose 1",
                          "transpose 1"}));
    EXPECT_EQ(results[4].at("device_id"), kernels::join(processors, "+"));
    EXPECT_EQ(results[4].at("work_bytes"), results[0].at("work_bytes"));
}

TEST(Protocol, SweepsSizesButTimesALaunchOnce)
{
    const Lines results = ofType(
        runToEnd({"bench", "transfer", "--quick", "--sweep", "--backend", "opencl", "--operation", "up-pinned,launch"}),
        "result");
    ASSERT_EQ(results.size(), 8U);
    EXPECT_EQ(results[1].at("size"), 8 * results[0].at("size").get<int>());
    EXPECT_EQ(results[7].at("operation"), "launch");
    EXPECT_EQ(results[7].at("unit"), "Mlaunches/s");
    EXPECT_EQ(results[7].at("median_with_transfers_s"), nullptr);
}

TEST(Protocol, SkipsWhatCannotFitOrWouldNotEnd)
{
    if (kernels::availableHostBytes() > std::size_t{128} << 30)
        GTEST_SKIP() << "This machine has room for the largest matrices.";
    const Lines skipped =
        ofType(runToEnd({"bench", "matmul", "--quick", "--backend", "cpu", "--size", "65536"}), "skipped");
    ASSERT_EQ(skipped.size(), 6U);
    for (const Json &step : skipped) {
        const std::string reason = step.at("reason");
        EXPECT_NE(reason.find(step.at("variant") == "naive" ? "too slow" : "of memory"), std::string::npos) << reason;
        EXPECT_EQ(step.at("failed"), false);
    }
}

TEST(Protocol, SkipsAWorkloadThatTheSizeDoesNotSuit)
{
    const Lines messages = runToEnd({"bench", "scale", "transpose", "--quick", "--backend", "cpu", "--size", "3x5"});
    EXPECT_EQ(ofType(messages, "skipped").at(0).at("reason"), "scale takes no shape, only a number (elements).");
    EXPECT_EQ(ofType(messages, "result").at(0).at("columns"), 5);
}

TEST(Protocol, RefusesBadArgumentsWithStatusTwo)
{
    const Lines messages = runToEnd({"bench", "\xFF"}, {}, 2);
    ASSERT_EQ(typesOf(messages), (Words{"hello", "error"}));
    EXPECT_EQ(messages[1].at("code"), "bad-arguments");
}

TEST(Protocol, LosesOnlyTheVersionThatCrashes)
{
    const Lines messages =
        runToEnd({"bench", "matmul", "--quick", "--backend", "cpu", "--size", "9"}, {"libopenblasp.so.0"});
    const Lines skipped = ofType(messages, "skipped");
    ASSERT_EQ(skipped.size(), 2U);
    EXPECT_EQ(skipped[0].at("variant"), "openblas");
    EXPECT_EQ(skipped[0].at("failed"), true);
    EXPECT_EQ(ofType(messages, "result").size(), 4U);
    EXPECT_EQ(messages.back().at("type"), "done");
}

TEST(Protocol, ListsADriverThatCrashesOrHangsAsUnavailable)
{
    for (const bool hangs : {false, true}) {
        const Json devices = runToEnd({"devices", "--deadline", "2"}, {"libcuda.so.1", hangs}).at(1);
        EXPECT_EQ(devices.at("devices").at(0).at("id"), "cpu");
        EXPECT_EQ(devices.at("unavailable").at(0).at("backend"), "cuda");
        const std::string reason = devices.at("unavailable").at(0).at("reason");
        EXPECT_NE(reason.find(hangs ? "stopped after 2 s" : "crashed"), std::string::npos) << reason;
    }
}

TEST(Protocol, EndsWithItsChildWhenTheAttendantLeaves)
{
    RunnerProcess runner({"devices", "--attended"}, {"libcuda.so.1", true});
    const pid_t child = runner.sabotagedChild();
    runner.closeInput();
    EXPECT_EQ(runner.remaining().back().at("message"), "Standard input has closed.");
    EXPECT_EQ(runner.status(), 1);
    EXPECT_TRUE(endsSoon(child));
}

TEST(Protocol, TakesItsChildAlongWhenKilled)
{
    RunnerProcess runner({"devices"}, {"libcuda.so.1", true});
    const pid_t child = runner.sabotagedChild();
    runner.kill();
    EXPECT_TRUE(endsSoon(child));
}

TEST(Protocol, GivesAWrongAnswerNoFigures)
{
    using namespace kernels;
    const Workload &scale = allWorkloads().front();
    Measurement wrong;
    wrong.verdict.compare(std::nan(""), 1, 1, [] { return "Element 0"; });
    wrong.problem = wrong.verdict.mistake();

    const Step step{{Device()}, Task{scale, scale.versions.front(), {1}}};
    const Json result = Json::parse(resultMessage(step, wrong, {Sensors(), {1e9, 1e9, 1e9}, Effort::Full, 1}, {}));
    EXPECT_EQ(result.at("verified"), false);
    EXPECT_EQ(result.at("problem"), "Element 0 is nan but should be 1.");
    for (const char *figure :
         {"median_s", "q1_s", "q3_s", "median_with_transfers_s", "rate", "share_of_peak", "energy_j"})
        EXPECT_EQ(result.at(figure), nullptr) << figure;
}

} // namespace
} // namespace runner::test
