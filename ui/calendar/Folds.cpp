#include "ui/calendar/Folds.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// At two rows a host, a group of this many fills a laptop's screen.
constexpr int leastHostsInRoom = 10;

/// None in a lab of rooms alone, which would open with nothing to drag on.
QStringList roomKeysOf(const Lab &lab)
{
    QStringList keys;
    qsizetype hostsInRooms = 0;
    for (const QString &group : lab.groups()) {
        const auto size = std::ranges::count(lab.hosts, group, &LabHost::group);
        if (!group.isEmpty() && size >= leastHostsInRoom) {
            keys << CalendarRow::groupKey(group);
            hostsInRooms += size;
        }
    }
    return hostsInRooms < lab.hosts.size() ? keys : QStringList();
}

} // namespace

void keepFolds(CalendarView &view, QSettings &settings)
{
    const Lab &lab = view.calendar().lab();
    const QString key = "folded/lab-" + lab.name;
    const QStringList folds = settings.contains(key) ? settings.value(key).toStringList() : roomKeysOf(lab);
    view.setFolds({folds.begin(), folds.end()});
    QObject::connect(&view, &CalendarView::foldsChosen, &view,
                     [&view, &settings, key] { settings.setValue(key, QStringList(view.folds().values())); });
}

} // namespace gpudesk
