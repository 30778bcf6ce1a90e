#include "tests/ui/window/WindowFixture.h"

#include "tests/testlab/TensorHiveDump.h"

#include <QAction>
#include <QComboBox>
#include <QPushButton>
#include <QSignalSpy>

namespace gpudesk {
namespace {

struct ImportExport : Window
{
    void SetUp() override
    {
        open(R"(timezone = "UTC"
                hosts = [{name = "gpu[1-2]", gpus = ["H100"]}])");
        click("calendarTab");
    }

    void startImportOf(const QByteArray &contents)
    {
        putFile(data.filePath("plan.csv"), contents);
        startImportFrom(data.filePath("plan.csv"));
    }

    void startImportFrom(const QString &path)
    {
        window().findChild<QAction *>("importBookings")->trigger();
        chooseFile(path);
    }
};

TEST_F(ImportExport, PreviewsEachRowAndAsksForWhatTheFileLeavesOpen)
{
    startImportOf("start,end,title\n2027-01-12 09:00,2027-01-12 10:00,<b>One\n1/2/2027,2027-03-01,Two\n");
    ASSERT_TRUE(comesToSay("importSummary", "2 rows are refused"));
    EXPECT_FALSE(find("import")->isEnabled());

    find<QComboBox>("importHost")->setCurrentText("gpu2");
    ASSERT_TRUE(comesToSay("importSummary", "1 booking would be imported. 1 row is refused."));
    EXPECT_THAT(cellsOf("importRows"), AllOf(Says("gpu2|0|2027-01-12 09:00|2027-01-12 10:00|<b>One|Would be imported"),
                                             Says("day-first or month-first")));
    click("onlyRefused");
    EXPECT_THAT(cellsOf("importRows"), Not(Says("One")));
    EXPECT_EQ(bookings(), "");

    click("import");
    ASSERT_TRUE(comesToSay("calendarMessage", "Imported 1 booking."));
    EXPECT_THAT(bookings(), Says("gpu2"));
    click("nextStep");
    EXPECT_TRUE(eventually([this] { return bookings().isEmpty(); }));
}

TEST_F(ImportExport, StaysOpenWhenARowIsLostAfterThePreview)
{
    startImportOf("host,gpus,start,end\ngpu1,0,2027-01-12 09:00,2027-01-12 10:00\n");
    ASSERT_TRUE(comesToSay("importSummary", "1 booking would be imported."));
    must(workspace->ledger().book({{}, 0, "anna", "gpu1", {0}, {testNow, testNow + 48h}, {}}));
    click("import");
    ASSERT_TRUE(comesToSay("importSummary", "1 row is refused."));
    EXPECT_THAT(cellsOf("importRows"), Says("anna has booked"));
}

TEST_F(ImportExport, SaysWhyAFileCannotBeRead)
{
    startImportOf("PK\x03\x04");
    EXPECT_TRUE(comesToSay("importSummary", "Save the sheet as CSV"));
    EXPECT_FALSE(find("import")->isEnabled());
}

TEST_F(ImportExport, TakesTensorHivesWholeHistory)
{
    const QString card = workspace->hosts().snapshot("gpu1").gpus.first().uuid;
    restoreDump("current", data.filePath("database.sqlite"),
                {"UPDATE reservations SET resource_id = '" + card + "' WHERE id IN (2, 5)"});
    startImportFrom(data.filePath("database.sqlite"));
    ASSERT_TRUE(comesToSay("importSummary", "2 bookings would be imported. 3 rows are refused."));
    EXPECT_THAT(textOf("importSummary"), Says("Undo cannot take it back"));
    EXPECT_THAT(cellsOf("importRows"), Says("2021-03-27 22:00|2021-04-04 22:00|Training|Would be imported"));

    click("import");
    ASSERT_TRUE(comesToSay("calendarMessage", "Imported 2 bookings."));
    EXPECT_TRUE(eventually([this] { return find<CalendarView>()->calendar().calendar().find("2") != nullptr; }));
}

TEST_F(ImportExport, OffersTensorHivesHostsInTheSetup)
{
    const QSignalSpy reopening(&window(), &MainWindow::reopeningRequested);
    putFile(data.filePath("hosts_config.ini"), "[DEFAULT]\nuser = monitor\n[gpu1]\n[gpu3]\n");
    startImportFrom(data.filePath("hosts_config.ini"));
    find("ownHosts");
    EXPECT_FALSE(workspace->setupFile().exists());
    click("save");
    EXPECT_EQ(reopening.size(), 1);
    EXPECT_EQ(must(workspace->setupFile().setupOf(data.filePath("lab.toml"))).hosts, QStringList{"gpu3"});
}

TEST_F(ImportExport, ExportsWhatItShows)
{
    must(workspace->ledger().book({{}, 0, "anna", "gpu1", {0}, {testNow, testNow + 1h}, "Hers"}));
    must(workspace->ledger().book({{}, 0, "bob", "gpu2", {0}, {testNow, testNow + 1h}, "His"}));
    window().findChild<QAction *>("exportBookings")->trigger();
    ASSERT_TRUE(comesToSay("exportSummary", "2 bookings will be written."));
    find<QComboBox>("exportUser")->setCurrentText("anna");
    EXPECT_THAT(cellsOf("exportRows"), AllOf(Says("Hers"), Not(Says("His"))));

    click("export");
    chooseFile(data.filePath("anna"));
    ASSERT_TRUE(comesToSay("calendarMessage", "Exported 1 booking"));
    EXPECT_THAT(contentsOf(data.filePath("anna.ics")), AllOf(Says("SUMMARY:Hers"), Not(Says("His"))));
}

} // namespace
} // namespace gpudesk
