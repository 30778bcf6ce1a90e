#include "ui/booking/OfferDialog.h"

#include "core/base/Text.h"

#include <QTimer>

namespace gpudesk {
namespace {

/// Hosts report far more often, but rows that moved at each reading could not be clicked.
constexpr Seconds offersLifetime = 5s;

QString noteOn(const Slot &slot)
{
    return QString(slot.remarks() + ' ' + slot.holdup).trimmed();
}

TextTable *makeSlotTable()
{
    auto *table = new TextTable("slots",
                                {{Tr::tr("Host")},
                                 {Tr::tr("Cards")},
                                 {Tr::tr("Starts")},
                                 {Tr::tr("Length")},
                                 {Tr::tr("Ends")},
                                 {Tr::tr("Note"), TextTable::Column::Kind::Wide},
                                 {QString()}},
                                {});
    table->setAccessibleName(Tr::tr("Slots"));
    return table;
}

} // namespace

OfferDialog::OfferDialog(LiveCalendar &calendar, const HostSource &hosts, const QString &title, QWidget *parent)
    : QDialog(parent), m_calendar(calendar), m_hosts(hosts), m_table(makeSlotTable()),
      m_tableCard(makeFrame("card", makeColumn({m_table}), 4))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_note->setObjectName("slotNote");
    auto *tick = new QTimer(this);
    tick->start(offersLifetime);

    connect(tick, &QTimer::timeout, this, &OfferDialog::search);
    connect(&calendar, &LiveCalendar::changed, this, &OfferDialog::search);
    connect(m_book, &Button::clicked, this, [this] { bookRow(m_table->currentIndex().row()); });
    connect(m_table, &TextTable::doubleClicked, this, [this](const QModelIndex &index) { bookRow(index.row()); });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex &index) {
        m_chosenHost = m_offers.value(index.row()).booking.host;
        showNote();
    });
}

void OfferDialog::searchAfresh()
{
    m_chosenHost.clear();
    m_failure->clear();
    search();
}

QList<HostOverview> OfferDialog::overviews() const
{
    QList<HostOverview> all;
    for (const LabHost &host : m_calendar.lab().hostsByGroup())
        all << HostOverview::of(host, m_hosts.snapshot(host.name), m_calendar.calendar(), m_calendar.now());
    return all;
}

void OfferDialog::layOut(QLayout *question, std::initializer_list<Button *> buttons)
{
    QHBoxLayout *footer = makeRow({makeZoneNote(m_calendar.lab()), Stretch(), makeCloseButton(this), m_book});
    for (Button *button : buttons)
        footer->addWidget(button);

    QVBoxLayout *column = makeColumn(
        {new Label("heading", windowTitle()), question, m_obstacle, m_tableCard, m_note, m_failure, Stretch(), footer},
        12);
    column->setStretchFactor(m_tableCard, 100);
    column->setContentsMargins(dialogMargins);
    setLayout(column);

    // Enter books what is chosen, whichever field has the focus.
    m_book->setDefault(true);
    QWidget *previous = m_table;
    for (int i = 0; i < footer->count(); ++i) {
        if (auto *button = qobject_cast<Button *>(footer->itemAt(i)->widget()))
            setTabOrder(std::exchange(previous, button), button);
    }
}

void OfferDialog::showOffers(const SlotOffers &found)
{
    const QString chosen = m_chosenHost;
    m_offers = found.offers;
    QList<TextTable::Row> rows;
    qsizetype current = found.best();
    for (const Slot &slot : found.offers) {
        current = slot.booking.host == chosen ? rows.size() : current;
        rows << rowOf(slot);
    }
    m_table->setRows(rows);
    addRowButtons();
    if (current != m_table->currentIndex().row())
        m_table->selectRow(static_cast<int>(current));
    m_chosenHost = chosen;
    showNote();

    const QString problem = found.obstacle ? found.obstacle->message : QString();
    m_obstacle->say(Tone::Warning, m_calendar.problem().isEmpty() ? problem : m_calendar.problem());
    m_tableCard->setHidden(m_offers.isEmpty());
    m_note->setHidden(m_offers.isEmpty());
    m_book->setDisabled(m_offers.isEmpty());
}

void OfferDialog::write(const Change &change)
{
    if (std::exchange(m_isWriting, true))
        return;
    m_calendar.ledger().apply({{change}}).then(this, [this](const Result<BatchOutcome> &outcome) {
        m_isWriting = false;
        if (const std::optional<Error> problem = outcome ? outcome->firstRefusal() : outcome.error()) {
            m_failure->say(Tone::Bad, problem->message);
            return search();
        }
        accept();
        emit written(*outcome);
    });
}

TextTable::Row OfferDialog::rowOf(const Slot &slot) const
{
    const QTimeZone &zone = m_calendar.lab().timeZone;
    const Booking &booking = slot.booking;
    const Interval &interval = booking.interval;
    const QString gpus = m_calendar.calendar().gpus.describe(booking.host, booking.gpuSlots);
    const QString note = noteOn(slot);
    TextTable::Row row{{booking.host, joinDotted({gpus, slot.models()}),
                        interval.start <= m_calendar.now() ? Tr::tr("Now") : formatInstant(interval.start, zone),
                        formatDuration(interval.length()), formatInstant(interval.end, zone), note},
                       note};
    if (slot.doubt > Doubt::Unknown)
        row.tone = Tone::Warning;
    else if (slot.finishesFirst)
        row.tone = Tone::Good;
    return row;
}

/// They are for the mouse. The keyboard has the table, and Enter.
void OfferDialog::addRowButtons()
{
    const QAbstractItemModel &model = *m_table->model();
    for (int row = 0; row < model.rowCount(); ++row) {
        const QModelIndex cell = model.index(row, model.columnCount() - 1);
        if (!m_table->indexWidget(cell)) {
            auto *button = new Button(Tr::tr("Book"), QString("bookRow%1").arg(row), "link");
            button->setFocusPolicy(Qt::NoFocus);
            button->setMinimumWidth(button->fontMetrics().horizontalAdvance(button->text()) + 22);
            connect(button, &Button::clicked, this, [this, row] { bookRow(row); });
            m_table->setIndexWidget(cell, button);
        }
        m_table->indexWidget(cell)->setAccessibleName(Tr::tr("Book %1").arg(m_offers[row].booking.host));
    }
}

void OfferDialog::showNote()
{
    m_note->setText(noteOn(m_offers.value(m_table->currentIndex().row())));
}

void OfferDialog::bookRow(int row)
{
    if (row >= 0 && row < m_offers.size())
        write({Change::Action::Book, completed(m_offers[row].booking)});
}

} // namespace gpudesk

#include "moc_OfferDialog.cpp"
#include "ui/booking/DialogParts.h"
