#include "core/watch/Inventory.h"
#include "core/watch/Differences.h"
#include "core/watch/HostQuery.h"
#include "tests/testlab/Testing.h"

#include <QJsonDocument>
#include <QLocale>
#include <QTemporaryDir>

namespace gpudesk {
namespace {

/// des10 has a busy A100 and a free T4, des2 a free RTX 4090, and this computer has not answered.
struct SmallLab : testing::Test
{
    SmallLab()
    {
        snapshots[0].gpus = {card(0, "NVIDIA A100-SXM4-80GB", 81920), card(1, "Tesla T4", 15360)};
        snapshots[0].gpus[0].utilizationPercent = 90;
        snapshots[0].gpus[0].processes.append({7, "anna", "secret-project", 100});
        snapshots[0].cudaVersion = "12.2";
        snapshots[0].facts.emplace().software = {{"cuda", "11.8.89", "/c"}, {"python", "3.10.12", "/p"}};
        snapshots[0].facts->checked = QStringList{"cuda", "python", "tensorflow", "opencl"};
        snapshots[0].facts->folders = {{"/home/anna", false, Folder::State::Measured, 9, 9}};
        snapshots[1].gpus = {card(0, "NVIDIA GeForce RTX 4090", 24564)};
        snapshots[0].state = snapshots[1].state = HostState::Ok;
    }

    static Gpu card(int index, const QString &name, double memoryMib)
    {
        Gpu gpu;
        gpu.index = index;
        gpu.name = name;
        gpu.memoryTotalMib = memoryMib;
        gpu.utilizationPercent = 0;
        return gpu;
    }

    QList<HostOverview> overviews() const
    {
        QList<HostOverview> all;
        for (int i = 0; i < lab.hosts.size(); ++i)
            all << HostOverview::of(lab.hosts[i], snapshots[i], {}, testNow);
        return all;
    }

    QString found(const HostQuery &query) const
    {
        QList<HostOverview> all = overviews();
        std::ranges::stable_sort(all, std::bind_front(&HostQuery::precedes, query));
        QStringList names;
        for (const HostOverview &overview : std::as_const(all)) {
            if (query.matches(overview))
                names << overview.host.name;
        }
        return names.join(' ');
    }

    /// Of des10, if the lab file declared this.
    QString differences(const QString &keys) const
    {
        QStringList messages;
        for (const Difference &each : differencesOf(labFrom("[[hosts]]\nname = 'a'\n" + keys).hosts[0], snapshots[0]))
            messages << each.message();
        return messages.join(' ');
    }

    Lab lab = labFrom(R"(hosts = [{name = "des10"}, {name = "des2", software = {cuda = "11.7"}}, {name = "local"}])");
    QList<HostSnapshot> snapshots{3};
};

TEST_F(SmallLab, OneCardMustMeetAllThatIsAsked)
{
    EXPECT_EQ(found({.freeOnly = true}), "des10 des2");
    EXPECT_EQ(found({.memoryMib = must(HostQuery::parseMemory("24G"))}), "des10 des2");
    EXPECT_EQ(found({.freeOnly = true, .memoryMib = must(HostQuery::parseMemory("24 GiB"))}), "des2");
    EXPECT_EQ(found({.freeOnly = true, .model = "a100"}), "");
    EXPECT_EQ(found({.user = "anna"}), "des10");
    EXPECT_EQ(found({.user = "ann"}), "");
    EXPECT_THAT(outcomeOf(HostQuery::parseMemory("-1G")), Says("bad-arguments:"));
}

TEST_F(SmallLab, IsSearchedByWordsAndVersions)
{
    EXPECT_EQ(found({.cuda = "11"}), "des10 des2");
    EXPECT_EQ(found({.cuda = "12.2"}), "des10");
    EXPECT_EQ(found({.cuda = "1"}), "");
    EXPECT_EQ(found({.text = "t4  ANNA"}), "des10");
    EXPECT_EQ(found({.text = "rtx 4090 cuda 11.7"}), "des2");
    EXPECT_EQ(found({.text = "python 11.8"}), "");
}

TEST_F(SmallLab, IsSortedWithThisComputerFirstUnlessToldOtherwise)
{
    using Order = HostQuery::Order;
    EXPECT_EQ(found({}), "local des10 des2");
    EXPECT_EQ(found({.order = Order::Name}), "des2 des10 local");
    EXPECT_EQ(found({.order = Order::Memory}), "des10 des2 local");
    EXPECT_EQ(found({.order = Order::Load}), "des2 des10 local");
    snapshots[0].gpus.removeLast();
    EXPECT_EQ(found({.order = Order::Free}), "des2 des10 local");
}

TEST_F(SmallLab, DiffersFromTheLabFileOnlyWhereTheHostHasSaidSo)
{
    EXPECT_EQ(differences(R"(gpus = ["T4 16GB", "A100 80GB"])"), "");
    EXPECT_THAT(differences(R"(gpus = ["T4", "A100 40GB"])"), Says("host has A100-SXM4-80GB (80 GiB)"));
    EXPECT_NE(differences(R"(gpus = ["T4", "A10"])"), "");
    EXPECT_NE(differences(R"(gpus = ["T4", "2x A100"])"), "");
    EXPECT_EQ(differences(R"(software = {CUDA = "11.8", python = "3", matlab = "R2023a", gcc = "12"})"), "");
    EXPECT_EQ(differences(R"(software = {python = "3.1", tensorflow = "2.13"})"),
              "The lab file declares Python 3.1, but the host has 3.10.12. "
              "The lab file declares TensorFlow 2.13, which was not found.");

    snapshots[0].facts->modules << "tools/python/3.1.4";
    snapshots[0].facts->software << Software{"opencl", {}, "nvidia.icd"};
    snapshots[0].gpus[1].name = "GeForce RTX 2080 Ti";
    EXPECT_EQ(differences(R"(software = {python = "3.1", opencl = "3.0"})"), "");
    EXPECT_NE(differences(R"(gpus = ["RTX 2080", "A100"])"), "");
}

TEST_F(SmallLab, ExportsKeepAHostsTextAsTextInAnyLocaleAndNameNobody)
{
    snapshots[1].gpus[0].name = "=cmd(\"x\"),<script>%2</script>";
    snapshots[1].gpus[0].memoryTotalMib = 24564.5;
    const Inventory inventory{lab, overviews(), testNow};
    const QLocale usual;
    QLocale::setDefault(QLocale::German);
    const QByteArray csv = inventory.toCsv();
    QLocale::setDefault(usual);

    EXPECT_EQ(csv.count('\n'), 5);
    EXPECT_THAT(csv, Says(R"csv(,0,"'=cmd(""x""),<script>%2</script>",24564.5,)csv"));
    EXPECT_THAT(csv, Says(",12.2,11.8.89,,,3.10.12,"));
    EXPECT_THAT(inventory.toHtml(), AllOf(Says("&lt;script&gt;%2"), Not(Says("<script")), Says("Python 3.10.12")));
    const QByteArray all = csv + inventory.toHtml() + QJsonDocument(inventory.toJson()).toJson();
    EXPECT_THAT(all, AllOf(Not(Says("anna")), Not(Says("secret-project"))));

    const QTemporaryDir folder;
    must(inventory.exportTo(folder.filePath("lab.HTML")));
    EXPECT_EQ(contentsOf(folder.filePath("lab.HTML")), inventory.toHtml());
    EXPECT_THAT(outcomeOf(inventory.exportTo(folder.filePath("lab.pdf"))), Says("bad-arguments:"));
}

} // namespace
} // namespace gpudesk
