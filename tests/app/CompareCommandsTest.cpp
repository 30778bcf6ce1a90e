#include "tests/app/CommandsFixture.h"
#include "tests/testlab/SampleRuns.h"

#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace gpudesk {
namespace {

struct Comparing : Commands
{
    /// A run of `day` in January, in which the host's CPU took 8 s and its GPU `seconds`.
    void store(int day, const QString &host, double seconds, const QString &model = "NVIDIA A100") const
    {
        const QJsonObject cpu = with(sampleResult("fft", "cpu", "tuned", 8), {{"host", host}});
        const QJsonObject gpu =
            with(sampleResult("fft", "cuda", "tuned", seconds), {{"host", host}, {"device", model}});
        const QString id = QString("2027010%1-090000-0000").arg(day);
        const QJsonObject contents{{"format", 2},
                                   {"run", id},
                                   {"started", QString("2027-01-0%1T09:00:00Z").arg(day)},
                                   {"host", host},
                                   {"results", QJsonArray{cpu, gpu}}};
        putFile(data.filePath("state/runs/" + id + ".json"), QJsonDocument(contents).toJson());
    }

    /// "gpu1 1 gpu2 3: within-noise faster", with each side's day.
    QString verdicts(const QString &arguments) const
    {
        const Outcome outcome = json("compare " + arguments);
        if (outcome.status != 0)
            return outcome.failure();
        QStringList words;
        for (const char *side : {"a", "b"})
            words << outcome[side]["host"].toString() << outcome[side]["run"].toString().mid(7, 1);
        words.last() += ':';
        for (const auto &row : outcome["comparisons"].toArray())
            words << row.toObject().value("verdict").toString();
        return words.join(' ');
    }

    QString exported(const QString &name) const { return contentsOf(data.filePath(name)); }
};

TEST_F(Comparing, TakesTheLatestRunsForWhatIsNotNamed)
{
    EXPECT_EQ(verdicts(""), "1 not-found");
    store(1, "gpu1", 2);
    store(2, "gpu2", 4);
    store(3, "gpu1", 1);

    EXPECT_EQ(verdicts(""), "gpu1 3 gpu2 2: within-noise faster");
    EXPECT_EQ(verdicts("--host gpu1"), "gpu1 3 gpu1 1: within-noise faster");
    EXPECT_EQ(verdicts("--host gpu2,gpu1"), "gpu2 2 gpu1 3: within-noise slower");
    EXPECT_EQ(verdicts("--device cpu,cuda:0"), "gpu1 3 gpu1 3: slower");
    EXPECT_EQ(verdicts("20270103-090000-0000"), "gpu2 2 gpu1 3: within-noise slower");
    EXPECT_EQ(verdicts("state/runs/20270101-090000-0000.json 20270102-090000-0000 --device cuda:0"),
              "gpu1 1 gpu2 2: faster");
    EXPECT_EQ(verdicts("--device cuda:7"), "2 bad-arguments");
    EXPECT_EQ(verdicts("--host a,b,c"), "2 bad-arguments");
    EXPECT_EQ(verdicts("nonsense"), "2 not-found");
}

TEST_F(Comparing, RanksTheLabsCardsAndNotTheRecordedOne)
{
    setLab(
        R"(hosts = [{name = "gpu1", gpus = ["A100"]}, {name = "gpu2", gpus = ["RTX 2080"]}, {name = "gpu3", gpus = ["H100"]}])");
    EXPECT_THAT(run("rank").output, Says("No GPU of the lab has a figure yet"));
    store(1, "gpu1", 1);
    store(2, "gpu2", 4, "NVIDIA GeForce RTX 2080");

    const QJsonValue gpus = json("rank fft --export rank.csv")["rankings"][0]["gpus"];
    EXPECT_EQ(gpus[0]["host"], "gpu1");
    EXPECT_EQ(gpus[1]["share_of_best"], 0.25);
    EXPECT_EQ(gpus[2]["note"], "Not measured.");
    EXPECT_THAT(exported("rank.csv"), Says("fft,,fp32,2,gpu2,0,RTX 2080,,0.25,GB/s"));
    EXPECT_EQ(json("rank sort").failure(), "1 not-measured");
}

TEST_F(Comparing, WritesTheSameDataFilesInAnyLocale)
{
    store(1, "gpu1", 0.4);
    store(2, "gpu2", 0.0008);
    const auto exportIn = [&](const QString &locale, const QString &command) {
        const std::unique_ptr<QProcess> process = prepare(command + " --export a.csv --export a.json --export a.tex");
        QProcessEnvironment environment = process->processEnvironment();
        environment.insert("LC_ALL", locale);
        process->setProcessEnvironment(environment);
        process->start();
        const QString text = finish(*process).output;
        return std::pair(text, exported("a.csv") + exported("a.json") + exported("a.tex"));
    };
    for (const char *command : {"compare", "results"}) {
        const auto [polishText, polishFiles] = exportIn("pl_PL.UTF-8", command);
        EXPECT_THAT(polishText, Says("0,125"));
        EXPECT_THAT(polishFiles, Says("& 0.125"));
        const QString polishData = exported("a.csv") + exported("a.json");
        const QString englishFiles = exportIn("en_US.UTF-8", command).second;
        EXPECT_EQ(polishData, exported("a.csv") + exported("a.json"));

        // LaTeX's words follow the language. German has the decimal comma, and no translation.
        const auto [germanText, germanFiles] = exportIn("de_DE.UTF-8", command);
        EXPECT_THAT(germanText, Says("0,125"));
        EXPECT_EQ(germanFiles, englishFiles);
    }
}

TEST_F(Comparing, KeepsNamesAsTextInEveryFile)
{
    store(1, "gpu1", 1);
    store(2, "gpu2", 4, R"(=1+1 <script> id="x" \def %2)");
    ASSERT_EQ(run("compare --export a.csv --export a.html --export a.tex --export a.svg").status, 0);

    EXPECT_THAT(exported("a.csv"), Says(R"("'=1+1 <script> id=""x"" \def %2")"));
    EXPECT_THAT(exported("a.html"), AllOf(Says(R"(&lt;script&gt; id=&quot;x&quot; \def %2)"), Not(Says("<script"))));
    EXPECT_THAT(exported("a.svg"), Not(Says("<script")));
    EXPECT_THAT(exported("a.tex"), Says(R"(\textbackslash{}def \%2)"));
}

TEST_F(Comparing, ReportsOnAWholeRunInOnePageThatNeedsNoOther)
{
    ASSERT_EQ(run("results h100 --export run.html").status, 0);
    const QString page = exported("run.html");
    EXPECT_THAT(page, AllOf(Says("<h2>Hardware"), Says("NVIDIA H100"), Says("<h2>Method"), Says("breaks even"),
                            Says("mandelbrot")));
    EXPECT_FALSE(page.contains(QRegularExpression(R"((src|href)="[^#]|url\([^#]|@import|<\?xml)")));

    static const QRegularExpression figure("<figure>.*?</figure>", QRegularExpression::DotMatchesEverythingOption);
    int count = 0;
    for (const QRegularExpressionMatch &match : figure.globalMatch(page)) {
        QXmlStreamReader reader(match.captured());
        while (!reader.atEnd())
            reader.readNext();
        EXPECT_FALSE(reader.hasError()) << reader.errorString().toStdString();
        ++count;
    }
    EXPECT_GE(count, 6);
}

TEST_F(Comparing, LeavesTheEarlierFileWhenAnExportFails)
{
    store(1, "gpu1", 1);
    putFile(data.filePath("a.png"), "earlier");
    QDir(data.path()).mkdir("folder.tex");

    const Outcome tooLarge = json("compare h100 --export a.png --image-size 10000x10000");
    EXPECT_THAT(tooLarge["error"]["message"].toString(), Says("a.png"));
    EXPECT_EQ(exported("a.png"), "earlier");
    EXPECT_EQ(json("compare h100 --export folder.tex --export b.csv").failure(), "1 cannot-write");
    EXPECT_THAT(exported("b.csv"), Says("verdict"));
}

} // namespace
} // namespace gpudesk
