#include "core/lab/Person.h"
#include "tests/app/CommandsFixture.h"
#include "tests/testlab/OwnGpuProcess.h"
#include "tests/testlab/SampleRuns.h"

namespace gpudesk {
namespace {

/// The line with which the output offers to book a slot, as run() takes it.
QString offeredLine(const Outcome &outcome)
{
    return QString(outcome.output).section("\n  gpudesk ", 1).trimmed();
}

TEST_F(Commands, FindAvoidsBusyCardsAndItsLineBooksTheSlot)
{
    setLab(R"(hosts = [{name = "gpu1"}])");
    const QJsonValue slot = json("find --count 1 --for 2h --memory 80G")["slots"][0];
    EXPECT_EQ(slot["gpus"], QJsonArray{1});
    EXPECT_EQ(slot["starts_now"], true);
    EXPECT_EQ(json("find --count 2 --for 2h")["slots"][0]["doubt"], "in-use");
    EXPECT_EQ(json(offeredLine(run("find --for 2h --user anna")))["booking"]["user"], "anna");
}

TEST_F(Commands, FindPrintsTimesThatBookTakesToTheSecondAndInARepeatedHour)
{
    setLab(R"(timezone = "Europe/Warsaw"
              offline = true
              roles.student = {default = true, max_days = 3}
              hosts = [{name = "gpu1", gpus = ["A100"]}])");
    ASSERT_EQ(run("book gpu1 --gpus 0 --from 2036-10-23T00:30Z --for 3d").status, 0);
    const QString line = offeredLine(run("find --for 1d --from 2036-10-24"));
    EXPECT_EQ(line, "book gpu1 --gpus 0 --from 2036-10-26T02:30:01+02:00 --until 2036-10-27T01:30:01");
    EXPECT_EQ(run(line).status, 0);
}

TEST_F(Commands, FindWorksOnTheDeclaredCardsOfAnOfflineLab)
{
    setLab(contentsOf(sourcePath("resources/labs/kask.toml")));
    const QJsonValue slot = json("find --offline --count 2 --for 36h --memory 24G")["slots"][0];
    EXPECT_EQ(slot["host"], "sanna.kask");
    EXPECT_EQ(slot["doubt"], "unknown");
    EXPECT_EQ(json("find --offline --for 1h --model a100 --book --title trial")["booking"]["title"], "trial");
}

TEST_F(Commands, FindKnowsTheGroupsOfSomebodyWithNoBooking)
{
    setLab(QString(R"(offline = true
                      roles = {student = {default = true, max_days = 3}, staff = {groups = ["%1"]}}
                      hosts = [{name = "gpu1", gpus = ["A100"]}])")
               .arg(localGroupsOf("nobody").value(0)));
    EXPECT_EQ(json("find --for 5d --user anna")["reason"]["code"], "too-long");
    EXPECT_EQ(json("find --for 5d --user nobody --book")["booking"]["user"], "nobody");
}

TEST_F(Commands, FindSaysWhyThereIsNothingAndRefusesNonsense)
{
    const Outcome tooLong = json("find --offline --for 4d");
    EXPECT_EQ(tooLong.status, 0);
    EXPECT_EQ(tooLong["slots"], QJsonArray());
    EXPECT_EQ(tooLong["reason"]["code"], "too-long");
    EXPECT_EQ(json("find --offline --for 4d --book").failure(), "3 too-long");
    EXPECT_EQ(json("find --offline --for 1h --workload matmul").failure(), "1 not-measured");
    for (const char *bad : {"", "--for 0m", "--for 1h --count 0", "--for 1h --memory lots", "--for 1h --from soon",
                            "--for 1h --on A100", "--for 1h --user \"a b\""})
        EXPECT_EQ(json(QString("find --offline ") + bad).failure(), "2 bad-arguments") << bad;
}

TEST_F(Commands, FindFitsSlotsToTheSpeedOfTheirCards)
{
    setLab(R"(offline = true
              hosts = [{name = "a", gpus = ["Tesla T4"]}, {name = "b", gpus = ["A100"]}, {name = "c", gpus = ["K80"]}])");
    const QJsonArray results{
        with(sampleResult("matmul", "cuda", "tuned", 4), {{"device", "Tesla T4"}}),
        with(sampleResult("matmul", "cuda", "tuned", 1), {{"device", "NVIDIA A100"}, {"device_id", "cuda:1"}})};
    const QJsonObject measured{
        {"run", "20270111-090000-0000"}, {"started", "2027-01-11T09:00:00Z"}, {"host", "a"}, {"results", results}};
    putFile(data.filePath("state/runs/20270111-090000-0000.json"), QJsonDocument(measured).toJson());
    ASSERT_EQ(run("book b --gpus 0 --from 2036-01-11T00:00Z --for 3h").status, 0);

    const QString question = "find --for 8h --from 2036-01-11T00:00Z --workload matmul --on t4";
    const Outcome found = json(question);
    EXPECT_THAT(found.errors, Says("8 h on the Tesla T4"));
    EXPECT_EQ(found["slots"][1]["estimate"], "unmeasured");
    EXPECT_EQ(found["slots"][2]["finishes_first"], true);
    EXPECT_EQ(json(question + " --book")["booking"]["end"], "2036-01-11T05:00:00Z");
}

TEST_F(Commands, ExtendLengthensOrShowsWhereToContinue)
{
    const auto offline = [this](const QString &line) { return json(line + " --offline"); };
    const QString id = offline("book gpu3 --gpus 0 --from 2036-01-11T00:00Z --for 1h")["booking"]["id"].toString();
    ASSERT_EQ(offline("book gpu3 --gpus 0 --from 2036-01-11T05:00Z --for 1h --user anna").status, 0);
    EXPECT_EQ(offline("extend " + id)["latest_end"], "2036-01-11T05:00:00Z");
    EXPECT_EQ(offline("extend --by 90m " + id)["booking"]["end"], "2036-01-11T02:30:00Z");
    EXPECT_EQ(offline("extend --until 2036-01-11T02:00Z " + id).failure(), "2 bad-arguments");
    EXPECT_EQ(offline("extend --max " + id)["booking"]["end"], "2036-01-11T05:00:00Z");

    const Outcome blocked = offline("extend --by 1h " + id);
    EXPECT_EQ(blocked.failure(), "3 overlap");
    EXPECT_EQ(blocked["slots"][0]["gpus"], QJsonArray{1});
    EXPECT_EQ(offline(offeredLine(run("extend --offline " + id)))["booking"]["start"], "2036-01-11T05:00:00Z");
}

TEST_F(Commands, BookUsedTakesTheCardsOfOwnProcessesOnce)
{
    setLab(R"(hosts = [{name = "gpu1"}])");
    const OwnGpuProcess work(servers);
    EXPECT_THAT(run("book-used --dry-run").output, Says("Would be booked"));
    const QJsonValue booking = json("book-used --for 3h --title late")["bookings"][0];
    EXPECT_EQ(booking["gpus"], QJsonArray{0});
    EXPECT_THAT(run("book-used").output, Says("No process of yours"));

    ASSERT_EQ(run("release --no-checklist " + booking["id"].toString()).status, 0);
    ASSERT_EQ(run("book gpu1 --gpus 0 --from now --for 1h --user anna").status, 0);
    const Outcome taken = json("book-used");
    EXPECT_EQ(taken.failure(), "3 overlap");
    EXPECT_THAT(taken["refused"][0]["error"]["message"].toString(), Says("anna has booked GPU 0"));
}

} // namespace
} // namespace gpudesk
