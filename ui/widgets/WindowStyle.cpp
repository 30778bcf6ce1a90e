#include "ui/widgets/WindowStyle.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QWindow>

namespace gpudesk {

WindowStyle::WindowStyle() : QProxyStyle("Fusion")
{
    // A filter on the application would see every event of every object.
    connect(qApp, &QGuiApplication::focusWindowChanged, this, [this](QWindow *window) {
        setUnderlines(false);
        if (window)
            window->installEventFilter(this);
    });
}

int WindowStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                           QStyleHintReturn *returnData) const
{
    if (hint == SH_UnderlineShortcut)
        return m_underlines || qobject_cast<const QMenu *>(widget) ? 1 : 0;
    return QProxyStyle::styleHint(hint, option, widget, returnData);
}

bool WindowStyle::eventFilter(QObject *watched, QEvent *event)
{
    const bool isPress = event->type() == QEvent::KeyPress;
    if ((isPress || event->type() == QEvent::KeyRelease) && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Alt)
        setUnderlines(isPress);
    return QProxyStyle::eventFilter(watched, event);
}

void WindowStyle::setUnderlines(bool underlines)
{
    if (std::exchange(m_underlines, underlines) == underlines)
        return;
    for (QWidget *window : QApplication::topLevelWidgets())
        window->update();
}

} // namespace gpudesk
