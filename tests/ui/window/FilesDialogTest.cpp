#include "ui/files/FilesDialog.h"
#include "tests/ui/window/WindowFixture.h"

#include <QDir>
#include <QTest>

namespace gpudesk {
namespace {

struct Files : Window
{
    Files()
    {
        servers.configureServer("Subsystem sftp internal-sftp");
        putFile(there + "/<b>notes", "theirs");
        QFile::setPermissions(there, QFile::Permissions(0x7777));
    }

    FilesDialog *browse(const QString &host)
    {
        open(QString(R"(hosts = [{name = "%1"}])").arg(host));
        click("showFiles");
        auto *dialog = find<FilesDialog>();
        auto *path = find<QLineEdit>("folderPath");
        EXPECT_TRUE(eventually([&] { return path->isEnabled(); }));
        path->selectAll();
        QTest::keyClicks(path, there);
        QTest::keyClick(path, Qt::Key_Return);
        EXPECT_TRUE(eventually([&] { return cellsOf("files").startsWith("<b>notes|6 bytes|"); }));
        return dialog;
    }

    const QString there = servers.path("there");
};

TEST_F(Files, AreUploadedAndReplacedOnlyAfterAQuestion)
{
    putFile(data.filePath("<b>notes"), "mine");
    putFile(data.filePath("new"), "new");
    browse("gpu1")->upload({data.filePath("<b>notes"), data.filePath("new")});
    EXPECT_THAT(textOf("confirmation"), AllOf(Says("Replace 1 file?"), Says("<b>notes")));
    EXPECT_EQ(contentsOf(there + "/<b>notes"), "theirs");
    click("confirm");
    EXPECT_TRUE(comesToSay("transferNews", "2 files copied"));
    EXPECT_EQ(contentsOf(there + "/<b>notes"), "mine");
    EXPECT_TRUE(eventually([&] { return cellsOf("files").contains("new|3 bytes"); }));
}

TEST_F(Files, OfThisComputerAreBrowsedAndDownloadedToo)
{
    FilesDialog *dialog = browse("local");
    EXPECT_FALSE(find("download")->isEnabled());
    find<QTableView>("files")->selectRow(0);
    EXPECT_TRUE(find("download")->isEnabled());
    dialog->downloadSelected(data.path());
    EXPECT_TRUE(comesToSay("transferNews", "1 file copied"));
    EXPECT_EQ(contentsOf(data.filePath("<b>notes")), "theirs");
    click("folderUp");
    EXPECT_TRUE(eventually([&] { return cellsOf("files").contains("there/|"); }));
    EXPECT_EQ(servers.logged("Connection from"), 0);
}

TEST_F(Files, ShowProgressAndLeaveNothingWhenCancelledOrClosed)
{
    putFile(data.filePath("big"), {});
    QFile::resize(data.filePath("big"), qint64(1) << 40);
    const auto entriesThere = [this] { return QDir(there).entryList(QDir::Files | QDir::Hidden).size(); };
    FilesDialog *dialog = browse("gpu1");
    dialog->upload({data.filePath("big")});
    ASSERT_TRUE(comesToSay("filesDialog", "of 1.0 TiB"));
    click("cancelTransfer");
    EXPECT_TRUE(comesToSay("transferNews", "cancelled"));
    EXPECT_EQ(entriesThere(), 1);

    dialog->upload({data.filePath("big")});
    ASSERT_TRUE(eventually([&] { return entriesThere() == 2; }));
    ASSERT_TRUE(comesToSay("filesDialog", "of 1.0 TiB"));
    dialog->close();
    EXPECT_THAT(textOf("confirmation"), Says("Stop copying"));
    click("confirm");
    EXPECT_TRUE(eventually([&] { return entriesThere() == 1; }));
}

} // namespace
} // namespace gpudesk
