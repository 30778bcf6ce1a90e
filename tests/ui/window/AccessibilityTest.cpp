#include "core/base/Language.h"
#include "core/client/JoinedServer.h"
#include "tests/testlab/ServedLab.h"
#include "tests/ui/window/WindowFixture.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>

#include <algorithm>

namespace gpudesk {
namespace {

/// What a screen reader calls it: its own name, its text, or its label's.
bool hasSpokenName(const QWidget *control)
{
    const auto *button = qobject_cast<const QAbstractButton *>(control);
    if (!control->accessibleName().isEmpty() || (button && !button->text().isEmpty()) || control->inherits("QTabBar"))
        return true;
    return std::ranges::any_of(control->parentWidget()->findChildren<QLabel *>(Qt::FindDirectChildrenOnly),
                               [control](const QLabel *label) { return label->buddy() == control; });
}

QString pathToControl(const QWidget *control)
{
    QStringList steps;
    for (const QWidget *step = control; step; step = step->isWindow() ? nullptr : step->parentWidget()) {
        const QString type = QString(step->metaObject()->className()).section(':', -1);
        if (step == control || !type.startsWith('Q') || !step->objectName().section("qt_", 0, 0).isEmpty())
            steps.prepend(step->objectName().isEmpty() || (step->isWindow() && !type.startsWith('Q'))
                              ? type
                              : step->objectName());
    }
    return steps.join('/');
}

/// In the order in which Tab reaches them.
QList<QWidget *> tabStopsOf(QWidget *window)
{
    QList<QWidget *> stops;
    for (QWidget *next = window->nextInFocusChain(); next != window; next = next->nextInFocusChain()) {
        if ((next->focusPolicy() & Qt::TabFocus) && !next->focusProxy() && next->isVisible()
            && next->window() == window)
            stops << next;
    }
    return stops;
}

/// Goes through a window as somebody who cannot see it would, and opens every dialog that a button or a menu offers.
struct Accessibility : Window, testing::WithParamInterface<Language>
{
    Accessibility() { setLanguage(GetParam()); }

    void inspectControls(QWidget *top)
    {
        QCoreApplication::sendPostedEvents();
        QCoreApplication::sendPostedEvents();
        const auto placeOf = [top](const QWidget *control) {
            return QRect(control->mapTo(top, QPoint()), control->size());
        };
        const QWidget *previous = nullptr;
        QStringList areas; // Nothing but its name tells one from another.
        for (const QWidget *control : tabStopsOf(top)) {
            inspected << pathToControl(control);
            if (!hasSpokenName(control))
                faults << pathToControl(control) + " has no name";
            if (qobject_cast<const QScrollArea *>(control)) {
                if (areas.contains(control->accessibleName()))
                    faults << pathToControl(control) + " has the name of another area";
                areas << control->accessibleName();
            }
            // Tab may go up only to begin a column further right, and left only to begin a line further down.
            if (previous && !control->visibleRegion().isEmpty() && !previous->visibleRegion().isEmpty()) {
                const QRect from = placeOf(previous);
                const QRect to = placeOf(control);
                if ((to.bottom() < from.top() && to.left() <= from.left())
                    || (to.right() < from.left() && to.top() <= from.top()))
                    faults << pathToControl(control) + " comes after " + pathToControl(previous);
            }
            previous = control;
        }
    }

    void inspectPages(QWidget *part)
    {
        inspectControls(part->window());
        if (part->window() == &window())
            openDialogsOf(part);
        for (QTabWidget *tabs : part->findChildren<QTabWidget *>()) {
            for (int page = 1; page < tabs->count() && tabs->isVisible(); ++page) {
                tabs->setCurrentIndex(page);
                inspectPages(tabs->currentWidget());
            }
            tabs->setCurrentIndex(0);
        }
    }

    void inspectDialog(QDialog *dialog)
    {
        constexpr QSize room(1366, 768 - 60); // Less a title bar and a panel.
        inspectPages(dialog);
        if (dialog->windowTitle().isEmpty())
            faults << pathToControl(dialog) + " has no title";
        if (dialog->size().expandedTo(dialog->minimumSizeHint()).expandedTo(room) != room)
            faults << pathToControl(dialog) + " is too large for a small screen";
    }

    /// Waits for the dialog that has that control.
    void inspectDialogWith(const QString &control)
    {
        find(control);
        inspectOpenDialogs();
        EXPECT_THAT(inspected, Contains(Says(control)));
    }

    void inspectOpenDialogs()
    {
        const QList<QDialog *> dialogs = window().findChildren<QDialog *>();
        for (const QPointer<QDialog> &dialog : QList<QPointer<QDialog>>(dialogs.begin(), dialogs.end())) {
            if (!dialog || !dialog->isVisible())
                continue;
            if (!qobject_cast<QFileDialog *>(dialog))
                inspectDialog(dialog);
            dialog->reject();
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void openDialogsOf(QWidget *part)
    {
        QList<std::function<void()>> openers;
        for (QAbstractButton *button : part->findChildren<QAbstractButton *>()) {
            if (button->isVisible() && button->text().endsWith("…") && button->window() == &window())
                openers << [alive = QPointer(button)] { alive ? alive->click() : void(); };
        }
        for (QAction *action : part->findChildren<QAction *>()) {
            if (action->text().endsWith("…"))
                openers << [alive = QPointer(action)] { alive ? alive->trigger() : void(); };
        }
        for (const auto &openDialog : std::as_const(openers)) {
            openDialog();
            inspectOpenDialogs();
            if (QWidget *menu = QApplication::activePopupWidget())
                menu->close();
            click(screenName + "Tab"); // Some lead to another screen.
        }
    }

    void inspectScreens()
    {
        for (const char *name : {"hosts", "calendar", "benchmarks", "results", "jobs", "admin"}) {
            screenName = name;
            click(screenName + "Tab");
            inspectPages(find(screenName));
        }
    }

    std::string report()
    {
        faults.removeDuplicates();
        return faults.join('\n').toStdString();
    }

    QString screenName;
    QStringList inspected;
    QStringList faults;
};

INSTANTIATE_TEST_SUITE_P(, Accessibility, testing::Values(Language::English, Language::Polish),
                         [](const auto &each) { return codeOf(each.param).toStdString(); });

TEST_P(Accessibility, EveryControlOfTheDemoHasANameAndItsTurn)
{
    openDemo();
    inspectScreens();
    EXPECT_EQ(report(), "");
    for (const char *dialog : {"BookingDialog", "OfferDialog", "RoomDialog", "LogDialog", "ExportDialog", "ImageDialog",
                               "JobDialog", "BanDialog"})
        EXPECT_THAT(inspected, Contains(Says(dialog)));
}

TEST_P(Accessibility, SoHaveThoseThatNeedRealHosts)
{
    open();
    for (const char *opener : {"setUpLab", "checkHost", "showFiles"}) {
        click(opener);
        find<QDialog>();
        inspectOpenDialogs();
    }
    screenName = "hosts";
    inspectPages(find(screenName));
    EXPECT_EQ(report(), "");
}

TEST_P(Accessibility, SoHaveThoseThatFollowABookingOrAFile)
{
    open();
    must(workspace->ledger().book({{}, 0, {}, "gpu2", {1}, {testNow, testNow + 4h}, {}}));
    click("extendOwn");
    inspectDialogWith("extra");
    click("giveUpOwn");
    inspectDialog(find<QDialog>("confirmation"));
    click("confirm");
    inspectDialogWith("leaving");

    putFile(data.filePath("plan.csv"), "start,end\n2027-01-12 09:00,2027-01-12 10:00\n");
    window().findChild<QAction *>("importBookings")->trigger();
    chooseFile(data.filePath("plan.csv"));
    inspectDialogWith("onlyRefused");
    EXPECT_EQ(report(), "");
}

TEST_P(Accessibility, SoHaveThoseForKeysAndSecrets)
{
    putFile(servers.path("known_hosts"), {});
    servers.requirePassword("secret");
    open();
    click("reviewKeys");
    inspectDialog(find<QDialog>("keyReview"));
    click("trustKeys");
    inspectDialogWith("rememberSecret");
    inspectControls(&window());
    EXPECT_EQ(report(), "");
}

TEST_P(Accessibility, SoHaveThoseForTensorHive)
{
    open(QString("bookings.tensorhive = 'http://127.0.0.1:%1'\n").arg(unusedPort()) + usualLab);
    inspectControls(&window());
    click("hiveLogIn");
    inspectDialogWith("hivePassword");
    click("hiveSignUp");
    inspectDialogWith("hiveRepetition");
    EXPECT_EQ(report(), "");
}

TEST_P(Accessibility, SoHaveThoseForAServer)
{
    const ServedLab server(servers, "notice = 'Be kind.'\nhosts = [{name = 'gpu1', setup = 'true'}]");
    openOnServer(server.address());
    ASSERT_TRUE(eventually([&] { return workspace->server()->lab().has_value(); }));
    reopen();
    click("reviewLabFile");
    inspectDialogWith("labChanges");
    click("adminTab");
    screenName = "admin";
    inspectPages(find(screenName));
    EXPECT_EQ(report(), "");
}

using WindowLayout = Window;

TEST_F(WindowLayout, IsAsItWasLeft)
{
    open();
    window().attend();
    click("adminTab");
    find<QComboBox>("watchPeriod")->setCurrentText("Any time");
    click("calendarTab");
    click("span30");
    window().close();

    open();
    find("hostList"); // Screenshots are of a window that nobody attends.
    window().attend();
    EXPECT_EQ(find<CalendarView>()->grid().scale.period.length(), 30 * 24h);
    click("adminTab");
    EXPECT_EQ(find<QComboBox>("watchPeriod")->currentText(), "Any time");
}

} // namespace
} // namespace gpudesk
