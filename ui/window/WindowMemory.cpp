#include "ui/window/WindowMemory.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QEvent>
#include <QRegularExpression>
#include <QSplitter>

namespace gpudesk {
namespace {

/// By their object names: the screens, the calendar's span, and what usage is summed by.
QRegularExpression rememberedButtons()
{
    return QRegularExpression(R"(^(\w+Tab|span\d+|by(Person|Host|Month))$)");
}

/// Tabs and drop-down lists.
QRegularExpression rememberedLists()
{
    return QRegularExpression("^(adminPages|watchPeriod)$");
}

QRegularExpression rememberedDividers()
{
    return QRegularExpression("Divider$");
}

QString layoutKey(const QString &name)
{
    return "window/" + name;
}

} // namespace

WindowMemory::WindowMemory(QWidget &window, QSettings &settings)
    : QObject(&window), m_window(window), m_settings(settings)
{
    restore();
    window.installEventFilter(this);
    connect(qApp, &QCoreApplication::aboutToQuit, this, &WindowMemory::save);
}

bool WindowMemory::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Close)
        save();
    return false;
}

/// What a later version has stored, or a lab without a server lacks, is passed over.
void WindowMemory::restore()
{
    m_window.restoreGeometry(m_settings.value(layoutKey("geometry")).toByteArray());
    for (QSplitter *splitter : m_window.findChildren<QSplitter *>(rememberedDividers()))
        splitter->restoreState(m_settings.value(layoutKey(splitter->objectName())).toByteArray());

    const QStringList checked = m_settings.value(layoutKey("checked")).toStringList();
    for (QAbstractButton *button : m_window.findChildren<QAbstractButton *>(rememberedButtons())) {
        if (checked.contains(button->objectName()) && !button->isChecked())
            button->click();
    }
    for (QWidget *choice : m_window.findChildren<QWidget *>(rememberedLists())) {
        const int index = m_settings.value(layoutKey(choice->objectName()), -1).toInt();
        if (index >= 0 && index < choice->property("count").toInt())
            choice->setProperty("currentIndex", index);
    }
}

void WindowMemory::save()
{
    m_settings.setValue(layoutKey("geometry"), m_window.saveGeometry());
    for (const QSplitter *splitter : m_window.findChildren<QSplitter *>(rememberedDividers()))
        m_settings.setValue(layoutKey(splitter->objectName()), splitter->saveState());

    QStringList checked;
    for (const QAbstractButton *button : m_window.findChildren<QAbstractButton *>(rememberedButtons())) {
        if (button->isChecked())
            checked << button->objectName();
    }
    m_settings.setValue(layoutKey("checked"), checked);
    for (const QWidget *choice : m_window.findChildren<QWidget *>(rememberedLists()))
        m_settings.setValue(layoutKey(choice->objectName()), choice->property("currentIndex"));
}

} // namespace gpudesk
