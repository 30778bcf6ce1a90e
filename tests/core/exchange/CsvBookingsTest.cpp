#include "core/exchange/Cells.h"
#include "tests/core/exchange/Reading.h"

#include <QStringEncoder>

namespace gpudesk {
namespace {

const QString plainTable = "user,host,gpus,start,end,title\nanna,a,\"0,1\",2027-01-12 09:00,2027-01-12 12:00,Zażółć\n";

QByteArray encoded(const QString &text, const char *encoding, QStringEncoder::Flags flags = {})
{
    return QStringEncoder(encoding, flags)(text);
}

TEST(CsvBookings, ReadsATableHoweverItWasSaved)
{
    const QString tail = "2027-01-12 09:00;2027-01-12 12:00;Zażółć";
    const QList<QByteArray> files{
        plainTable.toUtf8(),
        encoded(plainTable, "UTF-8", QStringEncoder::Flag::WriteBom),
        encoded(plainTable, "UTF-16LE", QStringEncoder::Flag::WriteBom),
        encoded(plainTable, "UTF-16LE"),
        encoded(plainTable, "UTF-16BE"),
        plainTable.toUtf8().replace("żółć", "\xBF\xF3\xB3\xE6"),
        plainTable.toUtf8().replace('\n', '\r'),
        QString("sep=;\r\nuser;host;gpus;start;end;title\r\nanna;a;0,1;" + tail).toUtf8(),
        QString("Plan, winter\n\n;;\nUSER ;Host;GPU;Start;End;Title;Room;\n \n\u00A0anna ; a;0 1;" + tail
                + ";527;\n;;;")
            .toUtf8(),
        "title\tend\tstart\tgpus\thost\tuser\nZażółć\t12.01.2027 12:00\t12.01.2027 9:00\t0-1\ta\tanna\n",
        "user,host,gpus,start,end,title\n\"anna,a,\"\"0,1\"\",2027-01-12 09:00,2027-01-12 12:00,Zażółć\"\n"};
    for (const QByteArray &bytes : files) {
        SCOPED_TRACE(bytes.toPercentEncoding(" ,;:").constData());
        const Result<BookingFile> file = readAs("a.csv", bytes);
        ASSERT_THAT(timesOf(file), ElementsAre("01-12T08:00 01-12T11:00"));
        const ImportRow &row = file->rows.first();
        EXPECT_EQ(row.booking.user + row.booking.host + row.booking.title, "annaaZażółć");
        EXPECT_THAT(row.gpuIndexes, ElementsAre(0, 1));
    }
}

TEST(CsvBookings, KeepsGoingPastBadRowsAndCountsLines)
{
    const Result<BookingFile> file = readAs("a.csv", "gpus,start,end,title,usr\n"
                                                     "0,2027-01-12,2027-01-13,\"two\r\nlines\",\n"
                                                     "0,soon,2027-01-13,\"never closed,\n"
                                                     "0,1,2027-01-12,2027-01-13,title,\n"
                                                     "\"0,1\",2027-01-14,,,\n"
                                                     "0,2027-01-14,2027-01-15,a 5\" disk,\n");
    EXPECT_THAT(timesOf(file), ElementsAre("01-11T23:00 01-12T23:00", Says("4: \"soon\" is not a date"),
                                           Says("5: It has 6 cells, and the heading has 5"), "6: It has no end.",
                                           "01-13T23:00 01-14T23:00"));
    EXPECT_EQ(file->rows.first().booking.title, "two\r\nlines");
    EXPECT_EQ(file->rows.last().booking.title, "a 5\" disk");
    EXPECT_THAT(file->notes, ElementsAre("Columns that are not read: usr."));
}

TEST(CsvBookings, ReadsTimesOrNamesTheDoubt)
{
    const std::pair<const char *, const char *> cases[]{
        {"11.01.2027 09:00", "2027-01-11T08:00:00Z"},
        {"1.7.27 9:00:30", "2027-07-01T07:00:30Z"},
        {"2027-01-11\u00A09:00", "2027-01-11T08:00:00Z"},
        {"2027/01/11 12:15\u202FAM", "2027-01-10T23:15:00Z"},
        {"1/13/2027 12:00:00 pm", "2027-01-13T11:00:00Z"},
        {"13/01/2027 1:00 PM", "2027-01-13T12:00:00Z"},
        {"02/02/2027 24:00", "2027-02-02T23:00:00Z"},
        {"11 Oct 2027 09:00 UTC", "2027-10-11T09:00:00Z"},
        {"2027-10-31T02:30:00.000+0100", "2027-10-31T01:30:00Z"},
        {"11/01/2027 09:00", "day-first or month-first. Write 2027-01-11 or 2027-11-01"},
        {"28.03.2027 02:30", "the clock change skips it"},
        {"31.10.2027 02:30", "happens twice"},
        {"46398,375", "a spreadsheet's number for a date"},
        {"30.02.2027 09:00", "is not a date"},
        {"2027-01-11 13:00 PM", "is not a date"},
        {"2027-01-11 09:00 EST", "is not a date"},
        {"now", "is not a date"}};
    for (const auto &[cell, expected] : cases) {
        const Result<Instant> time = parseTimeCell(cell, inWarsaw().zone);
        EXPECT_THAT(time ? formatIso(*time) : time.error().message, Says(expected)) << cell;
    }
}

TEST(CsvBookings, RefusesGpusThatASpreadsheetHasRewritten)
{
    for (const char *cell : {"0,2", "0, 2", "0;2", "2 0", "[0, 2]", "GPUs 0+2"})
        EXPECT_THAT(must(parseGpuCell(cell)), ElementsAre(0, 2)) << cell;
    EXPECT_THAT(must(parseGpuCell("1.0")), ElementsAre(1));
    for (const char *cell : {"0.1", "2,00", "01.mar", "3-Jan", "01-03", "2027-03-01", "1/3/2027", "46447"})
        EXPECT_THAT(outcomeOf(parseGpuCell(cell)), Says("turned it into a number or a date")) << cell;
}

TEST(CsvBookings, RefusesAFileThatIsNoTableOfBookings)
{
    const std::pair<QByteArray, const char *> cases[]{
        {"PK\x03\x04 and so on", ".xlsx"},
        {QByteArray("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16), "binary data"},
        {" \n", "It is empty"},
        {"anna,a,0,2027-01-12,2027-01-13,\n", "no heading"},
        {"start,end,Start\n", "two columns named \"start\""},
        {"start,end\n" + QByteArray("1,2\n").repeated(BookingFile::mostRows + 1), "the most that one import takes"},
        {QByteArray((BookingFile::largestMib << 20) + 1, 'x'), "over the limit of 16 MiB"}};
    for (const auto &[bytes, cause] : cases)
        EXPECT_THAT(outcomeOf(readAs("a.csv", bytes)), AllOf(Says("bad-file"), Says("a.csv"), Says(cause)));
}

} // namespace
} // namespace gpudesk
