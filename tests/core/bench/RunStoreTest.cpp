#include "core/bench/RunStore.h"
#include "tests/testlab/SampleRuns.h"
#include "tests/testlab/Testing.h"

#include <QDir>
#include <QJsonDocument>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace gpudesk {
namespace {

struct StoredRuns : testing::Test
{
    /// Started `minute` minutes after 09:00.
    static BenchRun runOf(int minute, const QString &host, const QString &workload, double seconds = 1)
    {
        const QJsonObject result = with(sampleResult(workload, "cuda", "tuned", seconds),
                                        {{"host", host}, {"samples_s", QJsonArray{seconds, seconds}}});
        BenchRun run = sampleRun({result});
        run.hosts[0].name = host;
        run.startedAt += std::chrono::minutes(minute);
        run.id = RunFolder::idOf(run.startedAt, "0000");
        return run;
    }

    QString fileWith(const QByteArray &contents) const
    {
        putFile(folder.filePath("export.json"), contents);
        return folder.filePath("export.json");
    }

    QString fileWith(const QJsonObject &object) const { return fileWith(QJsonDocument(object).toJson()); }

    QString hostsOf(const RunFilter &filter)
    {
        QStringList hosts;
        for (const RunSummary &each : filter.applyTo(must(store.summaries())))
            hosts << (each.origin == RunOrigin::Recorded ? "recorded" : each.hosts.value(0, "unreadable"));
        return hosts.join(' ');
    }

    QTemporaryDir folder;
    RunStore store{folder.filePath("runs")};
    const BenchRun run = runOf(0, "a", "scale");
};

TEST_F(StoredRuns, ComeBackAsTheyWereGiven)
{
    EXPECT_EQ(must(store.ids()), QStringList());
    must(store.save(run));
    EXPECT_EQ(must(store.load(run.id)).toJson(), run.toJson());
    EXPECT_EQ(RunStore::startOf(must(store.ids()).at(0)), testNow);
    EXPECT_THAT(outcomeOf(await(store.load("../runs/" + run.id))), Says("not-found:"));
    EXPECT_THAT(outcomeOf(await(store.remove("../runs/" + run.id))), Says("not-found:"));
}

TEST(RunStore, OpensARunOfFormat1WithEveryFieldAsItWas)
{
    const QTemporaryDir folder;
    const QByteArray file = contentsOf(sourcePath("tests/data/run-format-1.json"));
    putFile(folder.filePath("old.json"), file);
    RunStore store(folder.path());
    const QJsonObject opened = must(store.load("old")).toJson();

    const QJsonObject stored = QJsonDocument::fromJson(file).object();
    for (const char *key : {"run", "host", "started", "runner", "devices", "peaks", "unavailable", "interruption"})
        EXPECT_EQ(opened[key], stored[key]) << key;
    ASSERT_EQ(opened["results"].toArray().size(), 10);
    for (int i = 0; i < 10; ++i) {
        const QJsonObject result = opened["results"][i].toObject();
        EXPECT_EQ(with(result, stored["results"][i].toObject()), result);
    }
}

TEST_F(StoredRuns, AreListedAndFilteredAroundADamagedOne)
{
    must(store.save(run));
    must(store.save(runOf(2, "b", "fft")));
    putFile(folder.filePath("runs/20270111-090100-0000.json"), R"({"format": 2, "results": [)");
    EXPECT_EQ(hostsOf({}), "b unreadable a recorded");
    EXPECT_THAT(must(store.summaries()).at(1).problem, Says("cut short"));
    EXPECT_EQ(hostsOf({.host = "a"}), "a");
    EXPECT_EQ(hostsOf({.workload = "fft", .device = "test gpu"}), "b");
    EXPECT_EQ(hostsOf({.text = "SCALE 0900"}), "a");

    must(store.remove(runOf(2, "b", "fft").id));
    EXPECT_EQ(must(store.loadLatest()).id, run.id);
    must(store.remove("20270111-090100-0000"));
    EXPECT_EQ(hostsOf({}), "a recorded");
}

TEST_F(StoredRuns, AreSummarisedAnewOnlyWhenTheirFilesChange)
{
    must(store.save(run));
    EXPECT_EQ(hostsOf({}), "a recorded");
    const QString cache = folder.filePath("runs/summaries.cache");
    putFile(cache, contentsOf(cache).replace(R"(["a"])", R"(["remembered"])"));
    EXPECT_EQ(hostsOf({}), "remembered recorded");
    must(store.save(runOf(0, "changed", "scale")));
    EXPECT_EQ(hostsOf({}), "changed recorded");
    putFile(cache, "{\"");
    EXPECT_EQ(hostsOf({}), "changed recorded");
}

TEST_F(StoredRuns, KeepTheirNamesWhileTheyGoOn)
{
    must(store.save(run));
    must(store.rename(run.id, "  Chapter\n3 "));
    must(store.save(run));
    EXPECT_EQ(must(store.load(run.id)).name, "Chapter 3");
    EXPECT_EQ(must(store.load(run.id)).toJson().value("results"), run.toJson().value("results"));
    EXPECT_EQ(hostsOf({.text = "chapter"}), "a");
    EXPECT_THAT(outcomeOf(await(store.rename(run.id, QString(201, 'x')))), Says("up to 200"));
    must(store.rename(run.id, {}));
    EXPECT_EQ(must(store.load(run.id)).name, "");
}

TEST_F(StoredRuns, AreImportedOnceAndReplaceNoOther)
{
    const ImportedRun first = must(store.import(fileWith(run.toJson())));
    EXPECT_TRUE(first.isNew);
    EXPECT_EQ(must(store.load(run.id)).toJson(), run.toJson());
    EXPECT_EQ(must(store.load(run.id)).origin, RunOrigin::Imported);
    EXPECT_FALSE(must(store.import(fileWith(with(run.toJson(), {{"name", "A copy"}})))).isNew);

    const QString namesake = fileWith(runOf(0, "a", "scale", 2).toJson());
    const ImportedRun second = must(store.import(namesake));
    EXPECT_NE(second.id, first.id);
    must(store.remove(first.id));
    EXPECT_FALSE(must(store.import(namesake)).isNew);
    EXPECT_EQ(must(store.ids()), QStringList{second.id});
}

TEST_F(StoredRuns, StayWholeWhenASlowerWindowStoresItsPart)
{
    must(store.save(run));
    BenchRun part = runOf(0, "a", "fft");
    part.hosts[0].interruption = "gpudesk was closed before its end.";
    must(store.save(part));
    EXPECT_EQ(must(store.load(run.id)).toJson(), run.toJson());
}

TEST_F(StoredRuns, KeepBothTheNameAndTheResultsOfTwoWriters)
{
    RunStore other(folder.filePath("runs"));
    must(store.save(run));
    BenchRun growing = run;
    for (int step = 0; step < 30; ++step) {
        growing.results << run.results;
        const Reply<> saved = store.save(growing);
        must(other.rename(run.id, QString::number(step)));
        must(saved);
        const BenchRun stored = must(store.load(run.id));
        ASSERT_EQ(stored.name, QString::number(step));
        ASSERT_EQ(stored.results.size(), growing.results.size());
    }
}

TEST_F(StoredRuns, NeverTakeAPathFromAnId)
{
    int minute = 0;
    for (const char *id : {"../outside", "", "h100", "20270111-090000-0000\n", "20270111-090000-/../"}) {
        const QString file = fileWith(with(runOf(0, "a", "scale", ++minute).toJson(), {{"run", id}}));
        EXPECT_TRUE(RunFolder::isId(must(store.import(file)).id)) << id;
    }
    EXPECT_EQ(must(store.ids()).size(), 5);
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files), QStringList{"export.json"});
}

TEST_F(StoredRuns, OpenAsAnEditorSavesThem)
{
    const QString text = QJsonDocument(with(run.toJson(), {{"name", "Żółw"}})).toJson().replace("\n", "\r\n");
    for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
        const QByteArray bytes = QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text);
        EXPECT_EQ(must(store.open(fileWith(bytes))).name, "Żółw");
    }
    EXPECT_EQ(must(store.ids()), QStringList());
}

TEST_F(StoredRuns, AreRefusedWithTheCause)
{
    const QByteArray whole = QJsonDocument(run.toJson()).toJson();
    const auto edited = [&](const char *before, const char *after) { return QByteArray(whole).replace(before, after); };
    const QList<std::pair<QByteArray, QString>> cases{
        {"", "it is empty"},
        {"workload,backend\n", "not a JSON object"},
        {whole.left(whole.size() / 2), "cut short"},
        {R"({"results": [{}, {})", "cut short"},
        {R"({"results": [],})", "line 1 is not valid JSON"},
        {whole + "thanks", "not valid JSON (garbage"},
        {R"({"bookings": []})", "it has no results"},
        {R"({"runs": []})", "several runs"},
        {R"({"format": 3})", "newer-format:"},
        {edited(R"("median_s": 1)", R"("median_s": 1e999)"), "infinite"},
        {edited(R"("median_s": 1)", R"("median_s": NaN)"), "not valid JSON"},
        {edited(R"("median_s": 1)", R"("median_s": -1)"), "results[0].median_s must be a time"},
        {edited(R"("median_s": 1)", R"("median_s": "1")"), "results[0].median_s must be a time"},
        {edited(R"("samples_s": [)", R"("samples_s": [-1,)"), "results[0].samples_s[0] must be a number"},
        {edited(R"("size": 1024)", R"("size": 1.5)"), "results[0].size must be a whole number"},
        {edited(R"("verified": true)", R"("verified": null)"), "results[0].verified is missing"},
        {edited(R"("results": [)", R"("results": [7,)"), "results[0] must be an object"},
        {edited("2027-01-11T", "yesterday"), "started must be a time"},
        {QJsonDocument(with(run.toJson(), {{"hosts", QJsonArray{QJsonObject{{"host", "b"}}}}})).toJson(),
         "not among its hosts"},
        {QByteArray(65 << 20, ' '), "over the limit of 64 MiB"}};
    for (const auto &[contents, cause] : cases)
        EXPECT_THAT(outcomeOf(await(store.import(fileWith(contents)))), AllOf(Says("export.json"), Says(cause)));
    EXPECT_EQ(must(store.ids()), QStringList());
}

TEST_F(StoredRuns, OfTheLabAloneAreLoadedTogether)
{
    for (const BenchRun &each : {run, runOf(1, "a", "fft"), runOf(2, "a", "fft"), runOf(3, "b", "fft")})
        must(store.save(each));
    must(store.import(fileWith(runOf(4, "local", "fft").toJson())));
    EXPECT_EQ(must(store.loadAll()).size(), 4);
    EXPECT_EQ(must(store.loadAll({.workload = "fft"})).size(), 3);

    const QList<BenchRun> newest = must(store.loadAll({.host = "a"}, 1));
    ASSERT_EQ(newest.size(), 2);
    EXPECT_EQ(newest[0].startedAt, testNow + 2min);
    EXPECT_EQ(newest[1].results.at(0).medianSeconds, 1);
}

TEST_F(StoredRuns, IncludeASoundRecordingThatCannotBeChanged)
{
    const BenchRun recorded = must(store.loadLatest());
    EXPECT_EQ(recorded.id, "h100");
    EXPECT_THAT(recorded.name, AllOf(Says("H100"), Says(formatIso(recorded.startedAt).left(4))));
    EXPECT_FALSE(recorded.hasWrongAnswer());
    EXPECT_FALSE(recorded.results.first().reported["samples_s"].toArray().isEmpty());
    EXPECT_FALSE(must(store.import(fileWith(recorded.toJson()))).isNew);
    EXPECT_THAT(outcomeOf(await(store.remove("h100"))), Says("read-only:"));
    EXPECT_THAT(outcomeOf(await(store.rename("h100", "Mine"))), Says("read-only:"));
}

} // namespace
} // namespace gpudesk
