#include "core/lab/Person.h"
#include "tests/ui/window/WindowFixture.h"
#include "ui/hosts/HostListModel.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QTabWidget>
#include <QTableView>
#include <QTest>

namespace gpudesk {
namespace {

void showTab(QTabWidget *tabs, const QString &title)
{
    for (int i = 0; i < tabs->count(); ++i) {
        if (tabs->tabText(i).startsWith(title))
            tabs->setCurrentIndex(i);
    }
}

TEST_F(Window, ShowsWhyAHostIsDownAndFollowsOneThatIsUp)
{
    open(QString(R"(hosts = [{name = "dead", ssh = "127.0.0.1:%1", gpus = ["A100"]}, {name = "gpu1"}])")
             .arg(unusedPort()));
    const QAbstractItemModelTester tester(window().findChild<HostListModel *>(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    EXPECT_TRUE(comesToSay("hostProblem", "Connection refused"));
    EXPECT_EQ(textOf("gpuState"), "Unknown");

    selectHost("gpu1");
    EXPECT_TRUE(comesToSay("gpuFacts", "117 of 700 W"));
    showTab(find<QTabWidget>("hostTabs"), "Processes");
    EXPECT_THAT(cellsOf("processes"), Says('|' + localUserName() + "|5,640 MiB"));
    servers.setGpus("gpu1", 3);
    EXPECT_TRUE(comesToSay("hostsSummary", "2 of 4 GPUs free now"));
}

TEST_F(Window, AsksBeforeTrustingAHostKey)
{
    putFile(servers.path("known_hosts"), {});
    open();
    const QString fingerprint = HostKey{{}, servers.hostKey().split(' ').at(1)}.fingerprint();
    click("reviewKey");
    EXPECT_THAT(textOf("confirmation"), Says(fingerprint));
    QTest::keyClick(find("confirmation"), Qt::Key_Return);
    EXPECT_FALSE(QFile::exists(data.filePath("known_hosts"))) << "Enter alone declines.";

    click("reviewKey");
    click("confirm");
    EXPECT_TRUE(comesToSay("hostsSummary", "of 2 GPUs free now"));
}

TEST_F(Window, FiltersHosts)
{
    servers.setGpus("gpu2", 1);
    open();
    const QAbstractItemModel *shown = find<QAbstractItemView>("hostList")->model();
    click("freeOnly");
    EXPECT_EQ(shown->rowCount(), 2);
    QTest::keyClicks(find("hostSearch"), "GPU3");
    EXPECT_TRUE(comesToSay("hostName", "gpu3"));
    QTest::keyClicks(find("hostSearch"), "x");
    EXPECT_TRUE(comesToSay("hosts", "No host matches"));
}

TEST_F(Window, FiltersAndSortsByTheLabsOwnChoices)
{
    openDemo();
    const QAbstractItemModel *shown = find<QAbstractItemView>("hostList")->model();
    click("showFilters");
    find<QComboBox>("hostOrder")->setCurrentText("Largest memory first");
    EXPECT_EQ(shown->index(1, 0).data(), "apl13.maas");
    find<QComboBox>("modelFilter")->setCurrentText("Quadro RTX 5000");
    EXPECT_EQ(shown->rowCount(), 3);
    find<QComboBox>("cudaFilter")->setCurrentText("CUDA 11.7");
    EXPECT_TRUE(comesToSay("hostName", "vedana.kask"));
    click("showFilters");
    EXPECT_EQ(shown->rowCount(), 29);
}

TEST_F(Window, ListsThisComputerFirst)
{
    open("offline = true\nhosts = [{name = \"gpu1\"}, {name = \"local\", group = \"Desks\"}]");
    EXPECT_EQ(find<QAbstractItemView>("hostList")->model()->index(0, 0).data(), "local");
    EXPECT_EQ(textOf("thisComputer"), "This computer");
}

TEST_F(Window, FlagsSoftwareThatDiffersAndWarnsOfScratch)
{
    open(R"(hosts = [{name = "gpu1", software = {matlab = "R1999z"}, storage = {"/tmp" = "1 TB"}}])");
    showTab(find<QTabWidget>("hostTabs"), "Software");
    EXPECT_TRUE(comesToSay("software", "The lab file declares R1999z."));
    showTab(find<QTabWidget>("hostTabs"), "Storage");
    EXPECT_TRUE(comesToSay("storageTab", " free of "));
    EXPECT_THAT(textOf("storageTab"), Says("may be deleted"));
}

TEST_F(Window, KeepsTheLastKnownStateInSightAndTriesAHungToolAgain)
{
    open("timeout = \"5s\"\nhosts = [{name = \"gpu1\"}]");
    ASSERT_TRUE(comesToSay("hostsSummary", "1 of 2 GPUs free"));
    servers.setNvidiaSmi("gpu1", "exec sleep 600");
    ASSERT_TRUE(comesToSay("hostProblem", "Last known state"));
    EXPECT_THAT(textOf("hosts"), AllOf(Says("No GPU has a current reading"), Says("5.5 / 79.6 GiB")));
    servers.setGpus("gpu1", 2);
    click("retryHost");
    EXPECT_THAT(textOf("hostProblem"), Says("Connecting"));
    EXPECT_TRUE(comesToSay("hostsSummary", "1 of 2 GPUs free"));
}

TEST_F(Window, EndsOnlyAnOwnProcessAndAsksFirst)
{
    openDemo();
    selectHost("sanna.kask");
    showTab(find<QTabWidget>("hostTabs"), "Processes");
    auto *table = find<QTableView>("processes");
    table->selectRow(2);
    EXPECT_FALSE(find("endProcess")->isEnabled());
    table->selectRow(0);
    click("endProcess");
    EXPECT_THAT(textOf("confirmation"), Says("segmentation.py"));
    EXPECT_EQ(table->model()->rowCount(), 3);
    click("confirm");
    EXPECT_TRUE(eventually([&] { return table->model()->rowCount() == 2; }));
    EXPECT_FALSE(find("endProcess")->isEnabled()) << "The selection does not pass to the next process.";
}

TEST_F(Window, OpensTheUsersTerminalOnTheHost)
{
    // In place of a person at the prompt, it types one command.
    const QString terminal = data.filePath("my terminal");
    putFile(terminal, "#!/bin/sh\n[ \"$1\" = -e ] && shift && echo 'touch ~/visited' | \"$@\" >/dev/null 2>&1\n");
    qputenv("TERMINAL", '"' + terminal.toUtf8() + '"');
    open();
    selectHost("gpu2");
    click("openTerminal");
    qunsetenv("TERMINAL");
    EXPECT_TRUE(eventually([&] { return QFile::exists(servers.homeOf("gpu2") + "/visited"); }));
}

TEST_F(Window, ShowsAHostsTextAsText)
{
    putFile(servers.path("gpu1/report.xml"), TestLab::nvidiaSmiReport(1).replace("H100 80GB", "&lt;h1&gt;H100"));
    open();
    ASSERT_TRUE(comesToSay("hosts", "<h1>H100"));
    for (const QLabel *label : window().findChildren<QLabel *>()) {
        EXPECT_TRUE(label->textFormat() == Qt::PlainText || !label->text().contains("<h1>"));
        EXPECT_THAT(label->toolTip(), Not(Says("<h1>")));
    }
}

TEST_F(Window, ACardsPanelSaysWhenItHasNoHistoryAndWhenItHasCopied)
{
    open(QString(R"(hosts = [{name = "dead", ssh = "127.0.0.1:%1", gpus = ["A100"]}, {name = "gpu1"}])")
             .arg(unusedPort()));
    EXPECT_TRUE(comesToSay("gpuPanel", "No readings in the last hour."));
    selectHost("gpu1");
    click("copySelection");
    EXPECT_THAT(QGuiApplication::clipboard()->text(), Says("CUDA_VISIBLE_DEVICES"));
    EXPECT_THAT(textOf("gpuPanel"), AllOf(Says("Copied"), Not(Says("No readings"))));
}

} // namespace
} // namespace gpudesk
