#include "ui/admin/IncidentsPage.h"

#include "core/oversight/IncidentText.h"

#include <algorithm>

namespace gpudesk {
namespace {

std::optional<Tone> toneOfIncident(const Incident &incident)
{
    using Kind = Incident::Kind;
    if (incident.isOver)
        return {};
    const Kind kind = incident.kind;
    return kind == Kind::Unbooked || kind == Kind::Intrusion || kind == Kind::Overrun ? Tone::Bad : Tone::Warning;
}

} // namespace

IncidentsPage::IncidentsPage(const Lab &lab)
    : m_lab(lab),
      m_table(new RecordTable("incidentList", incidentTable({}, lab.timeZone), Tr::tr("No incident fits the filters.")))
{
    m_note->setObjectName("incidentsNote");
    setLayout(makeColumn({makeTools(), makeFrame("card", makeColumn({m_table}), 8), m_note}));

    connect(m_kind, &QComboBox::currentIndexChanged, this, &IncidentsPage::showIncidents);
    connect(m_onlyOngoing, &QCheckBox::toggled, this, &IncidentsPage::showIncidents);
    connect(m_table, &RecordTable::choiceChanged, this, &IncidentsPage::followChoice);
    connect(m_table, &RecordTable::activated, this, [this] { (m_booking->isEnabled() ? m_booking : m_host)->click(); });
    connect(m_booking, &Button::clicked, this, [this] { emit bookingRequested(chosen().bookingId); });
    connect(m_host, &Button::clicked, this, [this] { emit hostRequested(chosen().host); });
    connect(m_ban, &Button::clicked, this, &IncidentsPage::askForBan);
    followChoice();
}

QLayout *IncidentsPage::makeTools()
{
    m_kind->setObjectName("incidentKind");
    m_kind->setAccessibleName(Tr::tr("Kind of incident"));
    m_kind->addItem(Tr::tr("All kinds"));
    for (int i = 0; i <= static_cast<int>(Incident::Kind::Unattributed); ++i)
        m_kind->addItem(kindTitle(static_cast<Incident::Kind>(i)), kindCode(static_cast<Incident::Kind>(i)));
    m_onlyOngoing->setObjectName("onlyOngoing");
    return makeRow({m_kind, m_onlyOngoing, Stretch(), m_booking, m_host, m_ban});
}

void IncidentsPage::setRecords(const WatchRecords &records)
{
    m_incidents = records.incidents;
    QStringList notes = incidentTable({}, m_lab.timeZone).notes;
    if (records.hasOlderIncidents)
        notes << Tr::tr("Older incidents are left out. Choose a person, a host or a period to see them.");
    m_note->setText(notes.join(' '));
    showIncidents();
}

QByteArray IncidentsPage::csv() const
{
    return incidentCsv(m_shown);
}

void IncidentsPage::showIncidents()
{
    const std::optional<Incident::Kind> kind = incidentKindFromCode(m_kind->currentData().toString());
    m_shown = m_incidents;
    m_shown.removeIf([&](const Incident &incident) {
        return (kind && incident.kind != kind) || (m_onlyOngoing->isChecked() && incident.isOver);
    });
    QList<RecordTable::Record> records;
    for (const Incident &incident : std::as_const(m_shown))
        records.append({QString::number(incident.id), toneOfIncident(incident)});
    m_table->setTable(incidentTable(m_shown, m_lab.timeZone), records);
}

void IncidentsPage::followChoice()
{
    const Incident incident = chosen();
    m_booking->setDisabled(incident.bookingId.isEmpty());
    m_host->setEnabled(m_lab.host(incident.host) != nullptr);
    m_ban->setDisabled(incident.user.isEmpty());
}

void IncidentsPage::askForBan()
{
    const Incident incident = chosen();
    emit banRequested(incident.user, Tr::tr("%1 on %2, %3")
                                         .arg(kindTitle(incident.kind), incident.host,
                                              formatInstant(incident.seen.start, m_lab.timeZone)));
}

} // namespace gpudesk

#include "moc_IncidentsPage.cpp"
