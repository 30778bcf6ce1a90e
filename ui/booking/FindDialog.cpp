#include "ui/booking/FindDialog.h"

#include <QFormLayout>

namespace gpudesk {
namespace {

Label *labelFor(const QString &text, QWidget *field)
{
    auto *label = new Label("", text);
    label->setBuddy(field);
    field->setAccessibleName(QString(text).remove('&'));
    return label;
}

} // namespace

FindDialog::FindDialog(LiveCalendar &calendar, const HostSource &hosts, RunStore &runs, QWidget *parent)
    : OfferDialog(calendar, hosts, Tr::tr("Find me a GPU"), parent)
{
    setUpFields();
    layOut(makeForm());
    resize(1120, 660);
    m_length->setFocus();
    m_length->selectAll();

    connect(m_count, &QComboBox::currentIndexChanged, this, &FindDialog::searchAfresh);
    connect(m_length, &QLineEdit::textChanged, this, &FindDialog::searchAfresh);
    connect(m_startsLater, &QCheckBox::toggled, m_from, &QWidget::setEnabled);
    connect(m_startsLater, &QCheckBox::toggled, this, &FindDialog::searchAfresh);
    connect(m_from, &QDateTimeEdit::dateTimeChanged, this, &FindDialog::searchAfresh);
    connect(m_cards, &FilterBar::changed, this, &FindDialog::searchAfresh);
    connect(m_workload, &QComboBox::currentIndexChanged, this, &FindDialog::offerReferences);
    connect(m_reference, &QComboBox::currentIndexChanged, this, &FindDialog::searchAfresh);
    runs.loadAll().then(this, std::bind_front(&FindDialog::offerWorkloads, this));
    search();
}

void FindDialog::search()
{
    const SlotSearch slotSearch(calendar().lab(), calendar().calendar(), overviews(), calendar().now());
    offerCards(slotSearch.hosts());
    const Result<SlotQuery> query = entered();
    const std::optional<FinishRace> contest = race();
    m_basis->setText(!contest ? m_raceHint : query ? contest->describe(query->length) : QString());
    if (query)
        showOffers(contest ? contest->run(slotSearch, *query) : slotSearch.find(*query));
    else
        showOffers({{}, query.error()});
}

Booking FindDialog::completed(Booking booking) const
{
    booking.title = m_title->text().trimmed();
    return booking;
}

void FindDialog::setUpFields()
{
    m_count->setObjectName("count");
    m_count->addItem("1");
    m_count->setMinimumWidth(70);
    m_startsLater->setObjectName("startsLater");
    m_from->setAccessibleName(Tr::tr("The earliest start"));
    m_from->setDateTime(
        wallClockOf(std::chrono::ceil<std::chrono::hours>(calendar().now()), calendar().lab().timeZone));
    m_from->setEnabled(false);
    m_cards->keepToCards();
    m_workload->setObjectName("workload");
    m_workload->addItem(Tr::tr("None: the same length on any card"));
    m_reference->setObjectName("reference");
    m_referenceRow->hide();
    m_basis->setObjectName("estimateBasis");
}

QLayout *FindDialog::makeForm()
{
    QHBoxLayout *reference = makeRow({labelFor(Tr::tr("taking that long &on"), m_reference), m_reference});
    reference->setStretchFactor(m_reference, 1);
    m_referenceRow->setLayout(reference);
    QHBoxLayout *work = makeRow({m_workload, m_referenceRow});
    work->setStretchFactor(m_workload, 1);
    work->setStretchFactor(m_referenceRow, 1);

    auto *form = new QFormLayout;
    form->setSpacing(8);
    form->addRow(labelFor(Tr::tr("&GPUs"), m_count),
                 makeRow({m_count, labelFor(Tr::tr("&for"), m_length), m_length, m_startsLater, m_from, Stretch()}));
    form->addRow(Tr::tr("With"), m_cards);
    form->addRow(labelFor(Tr::tr("&Workload"), m_workload), work);
    form->addRow(QString(), m_basis);
    form->addRow(labelFor(Tr::tr("&Title"), m_title), m_title);
    return form;
}

void FindDialog::offerCards(const QList<HostOverview> &hosts)
{
    const QSignalBlocker silence(m_cards);
    m_cards->offer(hosts);
    for (const HostOverview &host : hosts) {
        while (m_count->count() < host.gpus.size())
            m_count->addItem(QString::number(m_count->count() + 1));
    }
}

void FindDialog::offerWorkloads(const Result<QList<BenchRun>> &runs)
{
    if (runs)
        m_rankings = rankGpus(*runs, calendar().lab(), calendar().calendar().gpus);
    for (const Ranking &ranking : std::as_const(m_rankings))
        m_workload->addItem(ranking.problem.workloadTitle());
    m_workload->setDisabled(m_rankings.isEmpty());
    m_raceHint = !runs                  ? runs.error().message
                 : m_rankings.isEmpty() ? Tr::tr("Benchmark the lab's GPUs to see which choice would finish first.")
                                        : Tr::tr("Choose a workload to see which choice would finish first.");
    search();
}

void FindDialog::offerReferences()
{
    const QString chosen = m_reference->currentText();
    m_references = FinishRace::referencesIn(m_rankings.value(m_workload->currentIndex() - 1));
    const QSignalBlocker silence(m_reference);
    m_reference->clear();
    for (const Standing &reference : std::as_const(m_references))
        m_reference->addItem(shortGpuName(reference.card.name));
    m_reference->setCurrentText(chosen);
    m_referenceRow->setHidden(m_references.isEmpty());
    searchAfresh();
}

Result<SlotQuery> FindDialog::entered() const
{
    const Result<Seconds> length = parseDuration(m_length->text());
    if (!length)
        return length.error();
    const Instant from =
        m_startsLater->isChecked() ? fromWallClock(m_from->dateTime(), calendar().lab().timeZone) : Instant();
    return SlotQuery{m_count->currentIndex() + 1, *length, from, m_cards->query()};
}

std::optional<FinishRace> FindDialog::race() const
{
    if (m_references.isEmpty())
        return std::nullopt;
    return FinishRace(m_rankings[m_workload->currentIndex() - 1], m_references[m_reference->currentIndex()]);
}

} // namespace gpudesk
