#pragma once

#include <QSettings>
#include <QWidget>

namespace gpudesk {

/// Puts a window as its user left it, and notes how they leave it: its size and place, the screen, the dividers and the
/// choices of view. Filters by person or text are not kept, since they would hide things from whoever has forgotten
/// them.
class WindowMemory : public QObject
{
public:
    /// It belongs to the window.
    WindowMemory(QWidget &window, QSettings &settings);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void restore();
    void save();

    QWidget &m_window;
    QSettings &m_settings;
};

} // namespace gpudesk
