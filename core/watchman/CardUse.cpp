#include "core/watchman/CardUse.h"

#include "core/inventory/Health.h"
#include "core/watch/GpuStatus.h"
#include "core/watch/Ownership.h"

#include <algorithm>
#include <cmath>

namespace gpudesk {
namespace {

/// The reading itself can wake a card this much. More, with no process to show for it, may be a hidden one's work.
constexpr double restingPercent = 5;

/// These draw, but drivers can list them as computing too, as when they encode a remote session.
bool isOfDesktop(const QString &program)
{
    static const QStringList programs{
        "X",        "Xorg",       "Xwayland", "gnome-shell", "gnome-remote-desktop-daemon", "kwin_wayland",
        "kwin_x11", "plasmashell"};
    return programs.contains(program);
}

/// Root is nobody in particular, even outside a container.
Occupant occupantOf(const GpuProcess &process, const HostSnapshot &snapshot, const Lab &lab)
{
    if (!hasKnownOwner(process) || process.user == "root")
        return {};
    const auto groups = snapshot.groups.constFind(process.user);
    return {lab.personBehind(process.user),
            groups == snapshot.groups.constEnd() ? std::nullopt : std::optional(*groups), process.user};
}

/// Any program can take a display server's name. So where nothing else explains a busy card, those count as work of an
/// unknown owner, which accuses nobody.
QList<CardUse::Work> watchedWorkOn(const Gpu &gpu, const HostSnapshot &snapshot, const Lab &lab,
                                   const WatchSettings &settings)
{
    QList<CardUse::Work> work;
    QList<CardUse::Work> ofDesktop;
    bool isExplained = false;
    for (const GpuProcess &process : workOn(gpu)) {
        const QString program = process.program();
        if (settings.ignoredPrograms.contains(program) || settings.ignoredUsers.contains(process.user))
            isExplained = true;
        else if (isOfDesktop(program))
            ofDesktop.append({{}, process});
        else
            work.append({occupantOf(process, snapshot, lab), process});
    }
    if (!work.isEmpty() || isExplained || !hasHiddenWork(gpu))
        return work;
    return gpu.processes.isEmpty() ? QList<CardUse::Work>(1) : ofDesktop;
}

CardUse::State useStateOf(const Gpu &gpu, bool hasWork)
{
    if (hasWork || hasHiddenWork(gpu))
        return CardUse::State::Busy;
    const bool isAtRest =
        gpu.utilizationPercent && (*gpu.utilizationPercent <= restingPercent || !gpu.processes.isEmpty());
    return isAtRest && !isFaulty(gpu) ? CardUse::State::Idle : CardUse::State::Unknown;
}

} // namespace

QList<CardUse> CardUse::allIn(const HostSnapshot &snapshot, const GpuTable &gpus, const Lab &lab,
                              const WatchSettings &settings)
{
    QList<CardUse> cards;
    for (const GpuRecord &record : matchCards(gpus.of(snapshot.host), cardsOf(snapshot.gpus))) {
        const auto gpu = std::ranges::find(snapshot.gpus, record.index, &Gpu::index);
        if (record.missing || gpu == snapshot.gpus.end())
            continue;
        CardUse card{record.slot, record.index};
        card.work = watchedWorkOn(*gpu, snapshot, lab, settings);
        card.state = useStateOf(*gpu, !card.work.isEmpty());
        if (gpu->utilizationPercent)
            card.percent = static_cast<int>(std::lround(std::clamp(*gpu->utilizationPercent, 0.0, 100.0)));
        cards << card;
    }
    return cards;
}

QList<Occupant> CardUse::occupants() const
{
    QList<Occupant> people;
    for (const Work &each : work) {
        if (std::ranges::count(people, each.occupant.name, &Occupant::name) == 0)
            people << each.occupant;
    }
    if (state == State::Busy && people.isEmpty())
        people.emplaceBack();
    return people;
}

} // namespace gpudesk
