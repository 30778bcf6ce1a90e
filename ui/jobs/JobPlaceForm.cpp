#include "ui/jobs/JobPlaceForm.h"

#include "core/base/Text.h"
#include "core/watch/OwnBookings.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace gpudesk {
namespace {

QComboBox *makeJobChoice(const QString &objectName)
{
    auto *box = new QComboBox;
    box->setObjectName(objectName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

/// Its lowest value, 0, stands for `none`.
QSpinBox *makeJobCount(const QString &objectName, const QString &none)
{
    auto *box = new QSpinBox;
    box->setObjectName(objectName);
    box->setRange(0, 9999);
    box->setSpecialValueText(none);
    return box;
}

std::optional<int> countIn(const QSpinBox *box)
{
    return box->value() > 0 ? std::optional(box->value()) : std::nullopt;
}

void chooseIfOffered(QComboBox *box, const QString &value)
{
    if (const int index = box->findData(value); index >= 0)
        box->setCurrentIndex(index);
}

} // namespace

JobPlaceForm::JobPlaceForm(const JobServices &services, const JobRequest &request, QFormLayout *form)
    : QObject(form), m_services(services), m_form(form), m_host(makeJobChoice("jobHost")),
      m_environment(makeJobChoice("jobEnvironment")), m_booking(makeJobChoice("jobBooking")),
      m_nodes(makeJobCount("jobNodes", Tr::tr("Default"))), m_cpus(makeJobCount("jobCpus", Tr::tr("Default"))),
      m_gpus(makeJobCount("jobGpus", Tr::tr("None"))), m_model(makeJobChoice("jobModel")), m_runTime(new QLineEdit)
{
    addRows(request.kind);
    offerHosts(request);
    adaptToHost();
    fill(request);

    connect(m_host, &QComboBox::currentIndexChanged, this, &JobPlaceForm::adaptToHost);
    for (QComboBox *box : {m_host, m_environment, m_booking, m_model})
        connect(box, &QComboBox::currentTextChanged, this, &JobPlaceForm::changed);
    for (QSpinBox *box : {m_nodes, m_cpus, m_gpus})
        connect(box, &QSpinBox::valueChanged, this, &JobPlaceForm::changed);
    connect(m_runTime, &QLineEdit::textChanged, this, &JobPlaceForm::changed);
}

Result<JobRequest> JobPlaceForm::appliedTo(JobRequest request) const
{
    if (!host())
        return Error::badArguments(Tr::tr("No host of the lab is open to you."));
    request.host = host()->name;
    request.environment = m_environment->currentData().toString();
    if (host()->scheduler) {
        request.resources = {countIn(m_nodes), countIn(m_cpus), countIn(m_gpus),
                             m_gpus->value() > 0 ? m_model->currentText() : QString()};
    } else {
        request.booking = m_booking->currentData().toString();
        request.resources.gpus = request.booking.isEmpty() ? std::optional(0) : std::nullopt;
    }
    if (m_runTime->text().trimmed().isEmpty())
        return request;
    const Result<Seconds> runTime = parseDuration(m_runTime->text());
    if (!runTime)
        return runTime.error();
    request.resources.runTime = *runTime;
    return request;
}

void JobPlaceForm::addRows(JobRequest::Kind kind)
{
    const bool isReservation = kind == JobRequest::Kind::Reservation;
    m_model->setEditable(true);
    m_model->lineEdit()->setPlaceholderText(Tr::tr("Any"));
    m_runTime->setObjectName("jobRunTime");
    m_runTime->setPlaceholderText(isReservation ? Tr::tr("90m, 36h or 3d") : Tr::tr("Optional: 90m, 36h or 3d"));
    m_form->addRow(isReservation ? Tr::tr("Clu&ster") : Tr::tr("Ho&st"), m_host);
    m_form->addRow(Tr::tr("&Environment"), m_environment);
    m_form->addRow(Tr::tr("&GPUs"), m_booking);
    m_form->addRow(Tr::tr("No&des"), m_nodes);
    m_form->addRow(Tr::tr("C&PUs a node"), m_cpus);
    m_form->addRow(Tr::tr("&GPUs a node"), m_gpus);
    m_form->addRow(Tr::tr("GPU &model"), m_model);
    m_form->addRow(isReservation ? Tr::tr("Hold &for") : Tr::tr("Time &limit"), m_runTime);
    connect(m_gpus, &QSpinBox::valueChanged, m_model, [this](int count) { m_model->setEnabled(count > 0); });
    m_gpus->setValue(1);
}

/// Where the user can have GPUs comes first: their bookings, and then the clusters.
void JobPlaceForm::offerHosts(const JobRequest &request)
{
    const Lab &lab = m_services.lab();
    const bool isReservation = request.kind == JobRequest::Kind::Reservation;
    const auto offer = [this](const QString &name, const QString &remark) {
        if (m_host->findData(name) < 0)
            m_host->addItem(joinDotted({name, remark}), name);
    };
    for (const Booking &booking : isReservation ? QList<Booking>() : ownBookingsOn({}))
        offer(booking.host, Tr::tr("booked"));
    for (const LabHost &host : lab.loginNodes())
        offer(host.name, schedulerTitle(*host.scheduler));
    for (const LabHost &host : lab.hosts) {
        if (!isReservation && !host.isInCluster() && m_services.calendar.calendar().caller.mayUse(host))
            offer(host.name, {});
    }
    chooseIfOffered(m_host, request.host);
}

void JobPlaceForm::adaptToHost()
{
    const LabHost chosen = host() ? *host() : LabHost();
    m_environment->clear();
    m_environment->addItem(Tr::tr("The host's usual one"), QString());
    for (const HostEnvironment &alternative : chosen.alternatives)
        m_environment->addItem(alternative.name, alternative.name);
    offerBookings(chosen);
    offerModels(chosen);

    m_form->setRowVisible(m_environment, !chosen.alternatives.isEmpty());
    m_form->setRowVisible(m_booking, !chosen.scheduler);
    for (QWidget *share : QWidgetList{m_nodes, m_cpus, m_gpus, m_model})
        m_form->setRowVisible(share, chosen.scheduler.has_value());
}

void JobPlaceForm::offerBookings(const LabHost &host)
{
    m_booking->clear();
    for (const Booking &booking : ownBookingsOn(host.name)) {
        m_booking->addItem(joinDotted({m_services.calendar.calendar().gpus.describe(booking.host, booking.gpuSlots),
                                       formatInterval(booking.interval, m_services.lab().timeZone), booking.title}),
                           booking.id);
    }
    m_booking->addItem(m_booking->count() > 0 ? Tr::tr("None") : Tr::tr("None: you have no booking there"), QString());
}

void JobPlaceForm::offerModels(const LabHost &host)
{
    QStringList models{QString()};
    for (const LabHost &node : m_services.lab().hosts) {
        if (!node.seat || node.seat->loginNode != host.name)
            continue;
        for (const Gpu &gpu : m_services.hosts.snapshot(node.name).gpus)
            models << gpu.name;
    }
    models.removeIf([](const QString &model) { return model.contains(' '); }); // The driver's, and no scheduler's.
    models.removeDuplicates();
    m_model->clear();
    m_model->addItems(models);
}

void JobPlaceForm::fill(const JobRequest &request)
{
    const JobResources &asked = request.resources;
    if (asked.runTime || request.kind == JobRequest::Kind::Reservation)
        m_runTime->setText(formatDuration(asked.runTime.value_or(1h)));
    if (request.host.isEmpty())
        return;
    chooseIfOffered(m_environment, request.environment);
    chooseIfOffered(m_booking, request.booking);
    m_nodes->setValue(asked.nodes.value_or(0));
    m_cpus->setValue(asked.cpus.value_or(0));
    m_gpus->setValue(asked.gpus.value_or(asked.gpuModel.isEmpty() ? 0 : 1));
    m_model->setCurrentText(asked.gpuModel);
}

/// On any plain host, for an empty name.
QList<Booking> JobPlaceForm::ownBookingsOn(const QString &host) const
{
    const Lab &lab = m_services.lab();
    QList<Booking> own = ownBookings(lab, m_services.calendar.calendar(), m_services.hosts, m_services.clock.now());
    own.removeIf([&](const Booking &booking) {
        const LabHost *booked = lab.host(booking.host);
        return !booked || booked->isInCluster() || (!host.isEmpty() && booking.host != host);
    });
    return own;
}

const LabHost *JobPlaceForm::host() const
{
    return m_services.lab().host(m_host->currentData().toString());
}

} // namespace gpudesk

#include "moc_JobPlaceForm.cpp"
