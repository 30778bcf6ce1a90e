#include "ui/admin/BansPage.h"

#include "core/oversight/IncidentText.h"

namespace gpudesk {

BansPage::BansPage(const LiveCalendar &calendar) : m_calendar(calendar)
{
    const Table blank = banTable({}, calendar.now(), calendar.lab().timeZone);
    m_table = new RecordTable("banList", blank, Tr::tr("No ban fits the filters."));
    auto *meaning =
        new Label("muted", Tr::tr("A ban stops bookings and benchmarks until it ends. Nobody is banned automatically."),
                  Label::Overflow::Elide);
    setLayout(makeColumn({makeRow({meaning, Stretch(), m_unban}), makeFrame("card", makeColumn({m_table}), 8),
                          new Label("caption", blank.notes.join(' '))}));
    m_unban->setEnabled(false);

    connect(m_table, &RecordTable::choiceChanged, this,
            [this] { m_unban->setEnabled(chosen().period.contains(m_calendar.now())); });
    connect(m_unban, &Button::clicked, this, &BansPage::askToUnban);
}

void BansPage::setBans(const QList<Ban> &bans)
{
    const Instant now = m_calendar.now();
    m_bans = bans;
    QList<RecordTable::Record> records;
    for (const Ban &ban : bans) {
        records.append({ban.user + ' ' + formatIso(ban.period.start),
                        ban.period.contains(now) ? std::optional(Tone::Bad) : std::nullopt});
    }
    m_table->setTable(banTable(bans, now, m_calendar.lab().timeZone), records);
}

QByteArray BansPage::csv() const
{
    return banCsv(m_bans, m_calendar.now());
}

void BansPage::askToUnban()
{
    const Ban ban = chosen();
    askToConfirm(this, Tr::tr("Lift the ban on %1 now?").arg(ban.user), ban.describe(m_calendar.lab().timeZone),
                 Tr::tr("Unban"), [this, user = ban.user] { emit unbanRequested(user); });
}

} // namespace gpudesk

#include "moc_BansPage.cpp"
