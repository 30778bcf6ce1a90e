#include "tests/app/CommandsFixture.h"

#include <QImage>

namespace gpudesk {
namespace {

TEST_F(Commands, ResultsOfferTheRecordedRunWhereNoneIsStored)
{
    const Outcome none = json("results");
    EXPECT_EQ(none.failure(), "1 not-found");
    EXPECT_THAT(none.errors, Says("gpudesk results h100"));
    EXPECT_EQ(json("results list")["runs"][0]["origin"], "recorded");
    EXPECT_EQ(json("results delete h100").failure(), "2 read-only");
    EXPECT_EQ(json("results repeat h100").failure(), "2 other-lab");

    const Outcome law = json("results amdahl h100 --share 75,0% --workload matmul --kernel-only --export law.svg");
    EXPECT_DOUBLE_EQ(law["gain"].toDouble(), 1 / (0.25 + 0.75 / law["speedup"].toDouble()));
    EXPECT_EQ(law["ceiling"], 4);
    EXPECT_THAT(contentsOf(data.filePath("law.svg")), AllOf(Says("H100"), Says("kernel only")));
}

TEST_F(Commands, ResultsKeepToTheWorkloadThatIsNamed)
{
    const auto isOnlySort = AllOf(Says("sort"), Not(Says("nbody")));
    EXPECT_THAT(run("results h100 --workload SORT --export a.tex --export a.csv --export a.svg").output, isOnlySort);
    for (const char *name : {"a.tex", "a.csv", "a.svg"})
        EXPECT_THAT(contentsOf(data.filePath(name)), isOnlySort) << name;
    EXPECT_THAT(run("results h100 --workload sorting").errors, Says("It has: scale"));
}

TEST_F(Commands, ResultsOpenImportNameAndDeleteAFile)
{
    putFile(data.filePath("old.json"), contentsOf(sourcePath("tests/data/run-format-1.json")));
    const Outcome opened = json("results old.json --export a.png --chart ladder --image-size 1600x1200 --dpi 150");
    EXPECT_EQ(opened["results"].toArray().size(), 10);
    EXPECT_EQ(QImage(data.filePath("a.png")).size(), QSize(1600, 1200));

    const QString id = opened["run"].toString();
    const Outcome imported = json("results import missing.json old.json ./old.json");
    EXPECT_EQ(imported.failure(), "2 bad-file");
    EXPECT_EQ(imported["imported"][0]["new"], true);
    EXPECT_EQ(imported["imported"][1]["new"], false);
    EXPECT_EQ(json("results name " + id + " \"Chapter 3\"")["name"], "Chapter 3");
    EXPECT_THAT(run("results list chapter --host local").output, AllOf(Says(id), Says("imported"), Not(Says("h100"))));
    EXPECT_EQ(json("results")["results"], opened["results"]);
    EXPECT_EQ(json("results delete " + id)["deleted"][0]["run"], id);
    EXPECT_EQ(json("results " + id).failure(), "2 not-found");
}

TEST_F(Commands, ResultsAskInATerminalBeforeTheyAreDeleted)
{
    const QString import = "results import " + sourcePath("tests/data/run-format-1.json");
    const QString id = json(import)["imported"][0]["run"].toString();
    EXPECT_EQ(jsonInTerminal("results delete " + id, "no\n").failure(), "1 not-confirmed");
    const Outcome confirmed = jsonInTerminal("results delete " + id, "yes\n");
    EXPECT_THAT(confirmed.errors, AllOf(Says(id), Says("imported"), Says("Delete this run for good?")));
    EXPECT_EQ(confirmed["deleted"][0]["run"], id);
    EXPECT_EQ(jsonInTerminal("results delete " + id, "no\n").failure(), "2 not-found");

    EXPECT_EQ(json(import)["imported"][0]["new"], true);
    EXPECT_EQ(jsonInTerminal("results delete --yes " + id, "no\n")["deleted"][0]["run"], id);
}

TEST_F(Commands, ResultsRefuseOptionsThatWouldBeIgnored)
{
    for (const char *words :
         {"h100 --dpi 300", "h100 --export a.png --chart pie", "list --export a.csv", "name x two words",
          "amdahl h100 --share 101", "amdahl h100 --share nan", "repeat h100 --gpus 0"})
        EXPECT_EQ(json(QString("results ") + words).failure(), "2 bad-arguments") << words;
}

TEST_F(Commands, ResultsRepeatARunWithGoodManners)
{
    const Outcome first = json("bench scale --host gpu1 --backend cpu --size 64 --threads 1 --variant tuned --quick");
    const QString repeat = "results repeat " + first["run"].toString();
    const Outcome again = json(repeat);
    EXPECT_NE(again["run"], first["run"]);
    EXPECT_EQ(again["request"], first["request"]);
    EXPECT_EQ(again["results"][0]["threads"], 1);

    setLab(R"(roles.student = {default = true}
              hosts = [{name = "gpu1", booking = "closed"}])");
    EXPECT_EQ(json(repeat).failure(), "3 closed");
    EXPECT_EQ(json(repeat + " --host local")["results"][0]["host"], "local");
}

} // namespace
} // namespace gpudesk
