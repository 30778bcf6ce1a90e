#pragma once

#include "app/workspace/Workspace.h"
#include "ui/window/MainWindow.h"

namespace gpudesk {

/// The window on a workspace, shown and following the lab's hosts.
class Desktop
{
public:
    /// `place` is that of a window which this one replaces.
    explicit Desktop(Workspace &workspace, const std::optional<WindowPlace> &place = {});

    MainWindow &window() { return *m_window; }

private:
    LiveCalendar m_calendar;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace gpudesk
