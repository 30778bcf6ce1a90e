#include "tests/app/CommandsFixture.h"
#include "ui/calendar/CalendarGrid.h"
#include "ui/widgets/Theme.h"

#include <QImage>
#include <QStandardPaths>
#include <QTest>
#include <QtEndian>

namespace gpudesk {
namespace {

/**
 * The real program on a real X server, whose pointer and keys xdotool works. Like a user, the test looks at the screen
 * before it goes on: it finds its own bookings by the stripe that marks them. So no step depends on how long the last
 * one took, or on where the layout has put the calendar.
 */
struct RealMouse : Commands
{
    static constexpr int row = CalendarGrid::rowHeight;

    void SetUp() override
    {
        for (const char *tool : {"Xvfb", "xdotool"}) {
            if (QStandardPaths::findExecutable(tool).isEmpty())
                GTEST_SKIP() << tool << " is not installed.";
        }
        server.start("Xvfb", {"-displayfd", "1", "-nocursor", "-nolisten", "tcp", "-screen", "0", "1366x768x24",
                              "-fbdir", data.path()});
        ASSERT_TRUE(eventually([&] { return server.canReadLine(); })) << server.readAllStandardError().toStdString();
        display = ':' + QString(server.readLine()).trimmed();

        setLab(R"(timezone = "UTC"
                  offline = true
                  hosts = [{name = "gpu[1-3]", gpus = ["3x A100"]}])");
        ASSERT_EQ(run("book gpu1 --gpus 0 --for 24h --from " + formatIso(origin)).status, 0);
        program = prepare("");
        QProcessEnvironment environment = program->processEnvironment();
        environment.insert("DISPLAY", display);
        program->setProcessEnvironment(environment);
        program->start();
        ASSERT_TRUE(keepDoing("search --sync --onlyvisible --name gpudesk windowfocus key ctrl+2",
                              [&] { return stripes().size() == 1; }));
    }

    void TearDown() override
    {
        for (QProcess *process : {program.get(), &server}) {
            if (process) {
                process->terminate();
                process->waitForFinished();
            }
        }
    }

    void xdotool(const QString &words) const
    {
        runTool("env", QStringList{"DISPLAY=" + display, "xdotool"} + words.split(' '));
    }

    static QString to(QPoint point) { return QString("mousemove %1 %2").arg(point.x()).arg(point.y()); }

    void drag(QPoint from, QPoint by, const QString &beforeDrop = "mousemove_relative 0 0") const
    {
        xdotool(QStringList{to(from), "mousedown 1", to(from + by / 2), to(from + by), beforeDrop}.join(' '));
        xdotool("mouseup 1");
    }

    [[nodiscard]] bool keepDoing(const QString &words, const std::function<bool()> &isDone) const
    {
        return eventually([&] {
            xdotool(words);
            QTest::qWait(100);
            return isDone();
        });
    }

    /// Xvfb keeps it in a file in the format of xwd: a header, a colour table and the pixels.
    QImage screen() const
    {
        const QByteArray file = contentsOf(data.filePath("Xvfb_screen0"));
        const auto field = [&](qsizetype index) { return qFromBigEndian<qint32>(file.constData() + 4 * index); };
        const auto *pixels = reinterpret_cast<const uchar *>(file.constData()) + field(0) + 12 * field(19);
        return QImage(pixels, field(4), field(5), field(12), QImage::Format_RGB32).copy();
    }

    /// A point just inside the top left of each, from the top down. Nothing else in the timeline is solid accent.
    QList<QPoint> stripes() const
    {
        const QImage image = screen();
        const auto isAccent = [&](int x, int y) { return QColor(image.pixel(x, y)) == Theme::light().accent; };
        const auto isSolid = [&](QPoint at) {
            return isAccent(at.x(), at.y()) && isAccent(at.x() + 2, at.y()) && isAccent(at.x() + 1, at.y() + 6)
                   && isAccent(at.x(), at.y() + 12) && isAccent(at.x() + 2, at.y() + 12);
        };
        QList<QPoint> found;
        QRegion seen;
        for (int y = 100; y < 600; ++y) {
            for (int x = 500; x < 1300; ++x) {
                if (!isSolid({x, y}))
                    continue;
                if (!seen.contains(QPoint(x, y)))
                    found.append({x, y + 5});
                seen += QRect(x - 4, y, 9, 9);
            }
        }
        return found;
    }

    /// "gpu1 0,1 0+1": the host, the GPUs, and the start and length in days, once the screen shows a stripe at
    /// `stripe`.
    QString ledgerOnceShown(QPoint stripe) const
    {
        const auto isThere = [&](QPoint each) { return (each - stripe).manhattanLength() < row / 2; };
        EXPECT_TRUE(eventually([&] { return std::ranges::any_of(stripes(), isThere); }));
        QStringList lines;
        for (const auto &item : json("bookings")["bookings"].toArray()) {
            const QJsonObject booking = item.toObject();
            const auto days = [&](const char *key) {
                return (at(qPrintable(booking[key].toString())) - origin) / std::chrono::duration<double>(24h);
            };
            lines << QString("%1 %2 %3+%4")
                         .arg(booking["host"].toString(), booking["gpus"].toVariant().toStringList().join(','))
                         .arg(qRound(days("start")))
                         .arg(qRound(days("end") - days("start")));
        }
        return lines.join(", ");
    }

    /// The week on screen starts yesterday, and a day of it is about this wide.
    const QPoint day{125, 0};
    const Instant origin = std::chrono::floor<std::chrono::days>(SystemClock().now()) + 48h;
    QProcess server;
    QString display;
    std::unique_ptr<QProcess> program;
};

TEST_F(RealMouse, CreatesMovesResizesCopiesAbortsAndUndoes)
{
    const QPoint first = stripes().first();
    const auto place = [&](double days, int rows) { return first + day * days + QPoint(0, rows * row); };

    drag(place(1, 1), day + QPoint(0, row));
    ASSERT_EQ(ledgerOnceShown(place(1, 1)), "gpu1 0 0+1, gpu1 1,2 1+1");

    drag(place(1.5, 1), day + QPoint(0, 3 * row));
    ASSERT_EQ(ledgerOnceShown(place(2, 4)), "gpu1 0 0+1, gpu2 0,1 2+1");

    drag(place(2, 4), -day);
    ASSERT_EQ(ledgerOnceShown(place(1, 4)), "gpu1 0 0+1, gpu2 0,1 1+2");

    drag(place(2, 4), {0, 4 * row}, "key Escape");
    xdotool("keydown ctrl");
    drag(place(0.5, 0), day * 2);
    xdotool("keyup ctrl");
    ASSERT_EQ(ledgerOnceShown(place(2, 0)), "gpu1 0 0+1, gpu2 0,1 1+2, gpu1 0 2+1");

    xdotool("key ctrl+z ctrl+z");
    EXPECT_EQ(ledgerOnceShown(place(2, 4)), "gpu1 0 0+1, gpu2 0,1 2+1");
}

TEST_F(RealMouse, DragsAHostFromItsListOverTheSidebarOntoTheCalendar)
{
    const QPoint first = stripes().first();
    const QPoint calendarButton(80, 124);
    const QPoint firstHost(300, first.y() - 2 * row);
    ASSERT_TRUE(keepDoing("key ctrl+1", [&] { return stripes().isEmpty(); }));

    xdotool(to(firstHost) + " mousedown 1");
    ASSERT_TRUE(keepDoing(QStringList{to(firstHost + QPoint(30, 0)), "sleep 0.05", to(firstHost + QPoint(60, 0)),
                                      "sleep 0.05", to(calendarButton), "sleep 0.05", to(calendarButton + QPoint(4, 0))}
                              .join(' '),
                          [&] { return !stripes().isEmpty(); }));
    const QPoint target = first + day * 2;
    const QRgb untouched = screen().pixel(target + QPoint(8, row));
    ASSERT_TRUE(keepDoing(to(target - QPoint(1, 0)) + " sleep 0.05 " + to(target),
                          [&] { return screen().pixel(target + QPoint(8, row)) != untouched; }));
    xdotool("mouseup 1");
    EXPECT_EQ(ledgerOnceShown(target), "gpu1 0 0+1, gpu1 0,1,2 2+0");
}

} // namespace
} // namespace gpudesk
