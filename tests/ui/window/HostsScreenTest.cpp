#include "core/lab/Person.h"
#include "tests/ui/window/WindowFixture.h"
#include "ui/hosts/HostListModel.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QTest>

namespace gpudesk {
namespace {

TEST_F(Window, ShowsWhyAHostIsDownAndFollowsOneThatIsUp)
{
    open(QString(R"(hosts = [{name = "dead", ssh = "127.0.0.1:%1", gpus = ["A100"]}, {name = "gpu1"}])")
             .arg(unusedPort()));
    const QAbstractItemModelTester tester(window().findChild<HostListModel *>(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    EXPECT_TRUE(comesToSay("hostProblem", "Connection refused"));
    EXPECT_EQ(textOf("gpuState"), "Unknown");

    selectHost("gpu1");
    EXPECT_THAT(cellsOf("processes"), Says('|' + localUserName() + "|./benchmark|5,640 MiB"));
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

} // namespace
} // namespace gpudesk
