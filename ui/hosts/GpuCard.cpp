#include "ui/hosts/GpuCard.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/watch/HostSheets.h"

#include <QApplication>
#include <QDrag>
#include <QGridLayout>
#include <QMouseEvent>

namespace gpudesk {
namespace {

/// "student1 · train.py · until Thu 14 Jan 08:00"
QString describeUse(const GpuStatus &status, const QTimeZone &zone)
{
    if (status.record.missing || status.state == GpuState::Intruded || status.state == GpuState::Overrun)
        return status.explain(zone);
    const QList<GpuProcess> work = workOn(status.shown());
    QStringList people;
    if (status.booking)
        people << status.booking->user;
    for (const GpuProcess &process : work)
        people << (process.user.isEmpty() ? Tr::tr("unknown owner") : process.user);
    people.removeDuplicates();

    const GpuProcess first = work.value(0);
    QString time = first.age ? Tr::tr("for %1").arg(formatAge(*first.age)) : Tr::tr("no booking");
    if (status.booking)
        time = Tr::tr("until %1").arg(formatInstant(status.booking->interval.end, zone));
    else if (status.nextBooking)
        time = Tr::tr("booked from %1").arg(formatInstant(*status.nextBooking, zone));
    const QString what = first.container.isEmpty() ? first.program() : Tr::tr("container %1").arg(first.container);
    return joinDotted({people.join(", "), what, time});
}

} // namespace

GpuCard::GpuCard()
{
    setProperty("role", "card");
    setCursor(Qt::PointingHandCursor);
    m_state->setObjectName("gpuState");
    m_health->setObjectName("gpuHealth");
    m_assigned->setToolTip(Tr::tr("Assigned to you by the site"));
    setTone(m_assigned, Tone::Info);
    m_history->setToolTip(Tr::tr("Load in the last hour"));

    auto *readings = new QGridLayout;
    readings->setHorizontalSpacing(10);
    readings->setVerticalSpacing(3);
    readings->setContentsMargins(0, 3, 0, 0);
    readings->addWidget(new Label("caption", Tr::tr("Load")), 0, 0);
    readings->addWidget(m_loadBar, 0, 1);
    readings->addWidget(m_load, 0, 2);
    readings->addWidget(new Label("caption", Tr::tr("Memory")), 1, 0);
    readings->addWidget(m_memoryBar, 1, 1);
    readings->addWidget(m_memory, 1, 2);
    readings->addWidget(m_history, 0, 3, 2, 1);
    readings->setColumnStretch(1, 1);
    readings->setColumnMinimumWidth(2, 100);
    readings->setColumnStretch(3, 1);

    setLayout(makeColumn({makeRow({m_name, Stretch(), m_assigned, m_state}, 5), m_use, readings,
                          makeRow({m_readings, m_health, Stretch(), m_more})},
                         3));
    layout()->setContentsMargins(14, 9, 12, 7);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_more, &Button::clicked, this, &GpuCard::clicked);
}

void GpuCard::setStatus(const GpuStatus &status, const HostView &view)
{
    const Gpu gpu = status.shown();
    m_gpu = {view.host.name, status.record.slot};
    m_name->setText(status.record.label());
    m_name->setToolTip(plainToolTip(joinDotted({status.record.name, status.record.uuid})));
    m_more->setAccessibleName(Tr::tr("Details of GPU %1").arg(status.record.index));
    m_assigned->setVisible(status.isAssigned);
    m_state->setText(status.record.missing ? Tr::tr("Missing") : stateTitle(status.state));
    setTone(m_state, status.record.missing ? Tone::Bad : toneOf(status.state));
    m_state->setToolTip(plainToolTip(status.explain(view.zone)));
    m_state->setAccessibleDescription(status.explain(view.zone));
    m_use->setText(describeUse(status, view.zone));
    m_use->setToolTip(plainToolTip(m_use->text()));

    m_loadBar->setShare(gpu.utilizationPercent, 100);
    m_load->setText(formatReading(gpu.utilizationPercent, "%"));
    m_memoryBar->setShare(gpu.memoryUsedMib, gpu.memoryTotalMib);
    m_memory->setText(formatMemory(gpu.memoryUsedMib, status.record.memoryMib));
    for (QWidget *reading : std::initializer_list<QWidget *>{m_loadBar, m_load, m_memoryBar, m_memory})
        reading->setEnabled(status.reading.has_value());
    showHealth(gpu);
    m_history->setHistory(view.histories.value(status.record.slot), view.now, 100, view.longestSilence);
}

void GpuCard::setOpen(bool isOpen)
{
    m_more->setText(isOpen ? Tr::tr("Less") : Tr::tr("Details"));
    setTone(this, isOpen ? Tone::Info : Tone::Neutral);
}

void GpuCard::mousePressEvent(QMouseEvent *event)
{
    m_pressedAt = event->pos();
}

void GpuCard::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons() != Qt::LeftButton
        || (event->pos() - m_pressedAt).manhattanLength() < QApplication::startDragDistance())
        return;
    auto *drag = new QDrag(window()); // The card may go while it is under way.
    drag->setMimeData(m_gpu.toMimeData());
    drag->setPixmap(m_name->grab());
    drag->setHotSpot({0, m_name->height() + 14}); // Above the pointer, as the calendar speaks below it.
    drag->exec(Qt::CopyAction);
}

void GpuCard::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && rect().contains(event->pos()))
        emit clicked();
}

void GpuCard::showHealth(const Gpu &gpu)
{
    const auto slices = static_cast<int>(gpu.migDevices.size());
    m_readings->setText(joinDotted({formatReading(gpu.temperatureC, "°C"), formatReading(gpu.powerW, "W"),
                                    slices > 0 ? Tr::tr("%n MIG slice(s)", nullptr, slices) : QString()}));
    const HealthIssue gravest = healthOf(gpu).value(0);
    m_health->setText(gravest.severity == HealthIssue::Severity::Note ? gravest.title : "▲ " + gravest.title);
    m_health->setToolTip(plainToolTip(gravest.message));
    setTone(m_health, toneOf(gravest.severity));
}

} // namespace gpudesk

#include "moc_GpuCard.cpp"
