#include "tests/ui/window/WindowFixture.h"

#include "core/base/Language.h"

#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

namespace gpudesk {

const QString Window::usualLab = R"(
    timezone = "UTC"
    roles.student = {default = true, max_days = 3}
    hosts = [{name = "gpu[1-3]"}])";

Window::~Window()
{
    setLanguage(Language::English);
    QLocale::setDefault(m_usualLocale);
}

void Window::open(const QString &labFile)
{
    putFile(data.filePath("lab.toml"), labFile.toUtf8());
    openWith({data.filePath("lab.toml"), data.path(), servers.sshConfig()});
}

void Window::openDemo()
{
    openWith({{}, data.path(), servers.sshConfig(), false, true});
}

void Window::openWithoutLabFile()
{
    openWith({{}, data.path(), servers.sshConfig()});
}

void Window::openOnServer(const QString &address)
{
    openWith({{}, data.path(), servers.sshConfig(), false, false, false, address});
}

void Window::reopen()
{
    const WindowPlace left = window().place();
    const std::shared_ptr<JoinedServer> joined = workspace->sharedServer();
    quit();
    workspace = must(Workspace::open(m_options, std::make_unique<ManualClock>(testNow), joined));
    makeDesktop(left);
    must(window().whenFilled());
}

void Window::quit()
{
    m_desktop.reset();
    workspace.reset();
}

void Window::openWith(const Options &options)
{
    m_options = options;
    m_desktop.reset();
    workspace = must(Workspace::open(options, std::make_unique<ManualClock>(testNow)));
    makeDesktop();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window()));
    must(window().whenFilled());
}

void Window::makeDesktop(const std::optional<WindowPlace> &place)
{
    m_desktop = std::make_unique<Desktop>(*workspace, place);
    m_wantsReopening = false;
    QObject::connect(&window(), &MainWindow::reopeningRequested, &window(), [this] { m_wantsReopening = true; });
}

void Window::click(const QString &name)
{
    QWidget *widget = find(name);
    QTest::mouseClick(widget, Qt::LeftButton, {}, QPoint(8, widget->height() / 2));
}

QString Window::textOf(const QString &name)
{
    QWidget *widget = find(name);
    QList<QLabel *> labels = widget->findChildren<QLabel *>();
    if (auto *label = qobject_cast<QLabel *>(widget))
        labels << label;
    QStringList texts;
    for (const QLabel *label : std::as_const(labels)) {
        if (label->isVisible())
            texts << label->text();
    }
    return texts.join('\n');
}

testing::AssertionResult Window::comesToSay(const QString &name, const QString &text)
{
    if (eventually([&] { return textOf(name).contains(text); }))
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << "It says: " << textOf(name).toStdString();
}

QString Window::cellsOf(const QString &tableName)
{
    const QAbstractItemModel *model = window().findChild<QAbstractItemView *>(tableName)->model();
    QString cells;
    for (int row = 0; row < model->rowCount(); ++row) {
        for (int column = 0; column < model->columnCount(); ++column)
            cells += model->index(row, column).data().toString() + (column + 1 < model->columnCount() ? '|' : '\n');
    }
    return cells;
}

void Window::selectHost(const QString &host)
{
    auto *list = find<QAbstractItemView>("hostList");
    const QModelIndex index = list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, host).at(0);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(index).center());
    ASSERT_TRUE(comesToSay("hostName", host));
}

void Window::chooseWorkload(const QString &workload, const QString &sizes)
{
    click("noWorkloads");
    click(workload);
    QTest::keyClicks(find("sizes"), sizes);
}

void Window::chooseFile(const QString &path)
{
    auto *name = find<QFileDialog>()->findChild<QLineEdit *>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
}

QPoint Window::place(const QString &host, int gpu, Seconds fromNow)
{
    const CalendarGrid &grid = find<CalendarView>()->grid();
    return QPointF(grid.scale.xOf(testNow + fromNow), grid.topOf(grid.gpuRowsOf(host).at(gpu)) + 14).toPoint();
}

void Window::press(QPoint from)
{
    QTest::mousePress(window().windowHandle(), Qt::LeftButton, {},
                      find<CalendarView>()->viewport()->mapTo(&window(), from));
}

void Window::moveTo(QPoint to)
{
    QTest::mouseMove(window().windowHandle(), find<CalendarView>()->viewport()->mapTo(&window(), to));
}

void Window::letGo(QPoint at)
{
    QTest::mouseRelease(window().windowHandle(), Qt::LeftButton, {},
                        find<CalendarView>()->viewport()->mapTo(&window(), at));
}

void Window::drag(QPoint from, QPoint to)
{
    press(from);
    moveTo((from + to) / 2);
    moveTo(to);
    letGo(to);
}

QString Window::bookings()
{
    // The ledger answers in order. A change that waits its turn is sent by the first reply, written by the second, and
    // read back by the window by the third.
    must(workspace->ledger().read({testNow, testNow}));
    must(workspace->ledger().read({testNow, testNow}));
    const Calendar calendar = must(workspace->ledger().read(Interval::from(testNow)));
    QStringList lines;
    for (const Booking &booking : calendar.bookings)
        lines << QString(booking.describe(calendar.gpus, QTimeZone::utc()) + ' ' + booking.title).trimmed();
    return lines.join('\n');
}

} // namespace gpudesk
