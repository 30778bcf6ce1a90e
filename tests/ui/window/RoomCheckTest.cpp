#include "tests/ui/window/WindowFixture.h"

#include <QAbstractItemModelTester>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTest>

namespace gpudesk {
namespace {

TEST_F(Window, ARoomsGridFillsInAroundAHungHost)
{
    servers.setGpus("gpu1", 1);
    open(R"(hosts = [{name = "gpu[1-2]", group = "Room 5", gpus = ["GTX 1070"]}])");
    servers.setNvidiaSmi("gpu2", "exec sleep 60");
    click("checkRoom");
    auto *grid = find<QTableView>("roomGrid");
    const QAbstractItemModelTester tester(grid->model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    EXPECT_THAT(cellsOf("roomGrid"), Says("gpu2|… Not checked yet"));

    click("startRoomCheck");
    ASSERT_TRUE(comesToSay("roomSummary", "1 of 2 done"));
    ASSERT_TRUE(eventually([&] { return cellsOf("roomGrid").contains("Differs"); }));
    EXPECT_THAT(cellsOf("roomGrid"),
                AllOf(Says("gpu1|✓ Answers|✗ In use|– Not run|– Not run|✗ Differs"), Says("gpu2|… Waiting")));
    grid->setCurrentIndex(grid->model()->index(0, 1));
    QTest::keyClick(grid, Qt::Key_Right);
    EXPECT_THAT(find<QPlainTextEdit>("roomCause")->toPlainText(), Says("GPU 0 of gpu1 is in use by"));

    click("stopRoomCheck");
    EXPECT_TRUE(comesToSay("roomSummary", "was cancelled"));
    EXPECT_THAT(cellsOf("roomGrid"), Says("gpu2|– Not run"));
}

TEST_F(Window, ARoomCheckEndsOnTheCauseOfItsFirstFailure)
{
    servers.setGpus("gpu1", 1);
    open(R"(hosts = [{name = "gpu1", group = "Room 5"}])");
    click("checkRoom");
    click("startRoomCheck");
    ASSERT_TRUE(comesToSay("roomSummary", "1 failed"));
    EXPECT_THAT(find<QPlainTextEdit>("roomCause")->toPlainText(), Says("GPU 0 of gpu1 is in use by"));
}

TEST_F(Window, ARoomCheckSaysHowToMakeAGroup)
{
    open(R"(hosts = [{name = "gpu1"}])");
    click("checkRoom");
    EXPECT_TRUE(comesToSay("roomSummary", "no groups"));
    EXPECT_FALSE(find("startRoomCheck")->isEnabled());
}

} // namespace
} // namespace gpudesk
