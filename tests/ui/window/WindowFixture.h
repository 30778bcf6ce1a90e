#pragma once

#include "app/desktop/Desktop.h"
#include "tests/testlab/TestLab.h"
#include "ui/calendar/CalendarView.h"

#include <QAbstractItemView>
#include <QLocale>

namespace gpudesk {

/// The real window, as main() builds it, on three hosts behind a real sshd. It is Monday, 09:00, and stays so.
class Window : public testing::Test
{
protected:
    /// Puts the language back, for a test that has set another.
    ~Window() override;

    void open(const QString &labFile = usualLab);
    void openDemo();
    void openWithoutLabFile();
    void openOnServer(const QString &address);
    /// On the server's latest lab file, in the same place.
    void reopen();
    void quit();
    /// Whether this window has asked to be replaced, however early.
    bool wantsReopening() const { return m_wantsReopening; }

    MainWindow &window() { return m_desktop->window(); }

    /// The visible widget of that name, once there is one.
    template <typename Widget = QWidget>
    Widget *find(const QString &name = {})
    {
        Widget *found = nullptr;
        const auto isThere = [&] {
            for (Widget *candidate : window().findChildren<Widget *>(name))
                found = candidate->isVisible() ? candidate : found;
            return found != nullptr;
        };
        if (!eventually(isThere))
            throw std::runtime_error("No widget is visible under the name " + name.toStdString());
        return found;
    }

    void click(const QString &name);
    /// What the labels in a widget say.
    QString textOf(const QString &name);
    [[nodiscard]] testing::AssertionResult comesToSay(const QString &name, const QString &text);
    /// A row a line, its cells joined by |.
    QString cellsOf(const QString &tableName);
    void selectHost(const QString &host);
    /// On the Benchmarks screen: that one alone, at these sizes.
    void chooseWorkload(const QString &workload, const QString &sizes);
    /// In the file dialog that is open.
    void chooseFile(const QString &path);

    /// Where on the calendar a GPU's row meets a time.
    QPoint place(const QString &host, int gpu, Seconds fromNow);
    void press(QPoint from);
    void moveTo(QPoint to);
    void letGo(QPoint at);
    void drag(QPoint from, QPoint to);
    /// As the ledger has them, a line each, once the window has caught up.
    QString bookings();

    static const QString usualLab;
    TestLab servers{3};
    QTemporaryDir data;
    std::unique_ptr<Workspace> workspace;

private:
    void openWith(const Options &options);
    void makeDesktop(const std::optional<WindowPlace> &place = {});

    const QLocale m_usualLocale;
    Options m_options;
    std::unique_ptr<Desktop> m_desktop;
    bool m_wantsReopening = false;
};

} // namespace gpudesk
