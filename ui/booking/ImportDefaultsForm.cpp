#include "ui/booking/ImportDefaultsForm.h"

#include <algorithm>

namespace gpudesk {

ImportDefaultsForm::ImportDefaultsForm(const LiveCalendar &calendar)
    : m_calendar(calendar), m_host(makeHostChoice("importHost", calendar.lab()))
{
    m_host->setPlaceholderText(Tr::tr("Choose one for the rows that name none"));
    m_host->setCurrentIndex(m_host->count() == 1 ? 0 : -1);
    m_user->setObjectName("importUser");
    m_user->setPlaceholderText(Tr::tr("%1, for the rows that name nobody").arg(calendar.calendar().caller.name));

    m_form->setContentsMargins({});
    m_gpus->setMaximumWidth(480);
    m_form->addRow(Tr::tr("&Host"), m_host);
    m_form->addRow(Tr::tr("GPUs"), m_gpus);
    m_form->addRow(Tr::tr("&User"), m_user);
    listGpus();
    askFor({});

    connect(&calendar, &LiveCalendar::changed, this, &ImportDefaultsForm::listGpus);
    connect(m_host, &QComboBox::currentIndexChanged, this, &ImportDefaultsForm::listGpus);
    connect(m_host, &QComboBox::currentIndexChanged, this, &ImportDefaultsForm::changed);
    connect(m_gpus, &GpuChoice::toggled, this, &ImportDefaultsForm::changed);
    connect(m_user, &QLineEdit::textChanged, this, &ImportDefaultsForm::changed);
}

void ImportDefaultsForm::askFor(const QList<ImportRow> &rows)
{
    const auto namesNobody = [](const ImportRow &row) { return row.booking.user.isEmpty(); };
    const bool asksPlace = std::ranges::any_of(rows, &ImportRow::needsPlace);
    const bool asksUser = m_calendar.calendar().caller.admin && std::ranges::any_of(rows, namesNobody);
    m_form->setRowVisible(m_host, asksPlace);
    m_form->setRowVisible(m_gpus, asksPlace && !m_gpus->isEmpty());
    m_form->setRowVisible(m_user, asksUser);
    setVisible(asksPlace || asksUser);
}

ImportDefaults ImportDefaultsForm::defaults() const
{
    const QString host = m_host->currentText();
    return {host, m_calendar.calendar().gpus.indexesOf(host, m_gpus->chosen()), m_user->text().trimmed()};
}

void ImportDefaultsForm::listGpus()
{
    QList<GpuRecord> cards = m_calendar.calendar().gpus.of(m_host->currentText());
    cards.removeIf([](const GpuRecord &card) { return card.missing; });
    m_gpus->setCards(cards);
    m_form->setRowVisible(m_gpus, !m_host->isHidden() && !cards.isEmpty());
    if (m_gpus->chosen().isEmpty() && !cards.isEmpty())
        m_gpus->choose({cards.first().slot});
}

} // namespace gpudesk

#include "moc_ImportDefaultsForm.cpp"
#include "ui/booking/DialogParts.h"
