#include "ui/booking/BookingDialog.h"

#include "core/base/Text.h"

#include <QFormLayout>

namespace gpudesk {
namespace {

/// QDateTimeEdit knows no zone but the system's and UTC, so the lab's wall clock is shown as if it were UTC.
QDateTime shownTimeOf(Instant instant, const QTimeZone &zone)
{
    const QDateTime local = toDateTime(instant, zone);
    return {local.date(), QTime(local.time().hour(), local.time().minute()), Qt::UTC};
}

void setUpTimeEdit(QDateTimeEdit *edit, const char *name, const QDateTime &wallClock)
{
    edit->setObjectName(name);
    edit->setTimeSpec(Qt::UTC);
    edit->setDisplayFormat("yyyy-MM-dd  HH:mm");
    edit->setCalendarPopup(true);
    edit->setDateTime(wallClock);
}

} // namespace

BookingDialog::BookingDialog(LiveCalendar &calendar, Booking booking, QWidget *parent)
    : QDialog(parent), m_calendar(calendar), m_original(std::move(booking)),
      m_save(new Button(m_original.id.isEmpty() ? Tr::tr("Book") : Tr::tr("Save"), "save", "primary"))
{
    const QTimeZone &zone = calendar.lab().timeZone;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(m_original.id.isEmpty() ? Tr::tr("New booking") : Tr::tr("Booking of %1").arg(m_original.user));
    setMinimumWidth(520);

    m_host->setObjectName("host");
    for (const LabHost &host : calendar.lab().hostsByGroup())
        m_host->addItem(host.name);
    m_host->setCurrentText(m_original.host);
    listGpus();
    setUpTimeEdit(m_start, "start", shownTimeOf(m_original.interval.start, zone));
    setUpTimeEdit(m_end, "end", shownTimeOf(m_original.interval.end, zone));
    m_title->setObjectName("title");
    m_title->setMaxLength(Booking::longestTitle);
    m_title->setPlaceholderText(Tr::tr("What it is for"));
    m_title->setText(m_original.title);
    m_save->setDefault(true);
    const bool hasStarted = !m_original.id.isEmpty() && m_original.interval.start <= calendar.now();
    for (QWidget *fixedOnceStarted : std::initializer_list<QWidget *>{m_host, m_gpus, m_start})
        fixedOnceStarted->setEnabled(!hasStarted);

    auto *form = new QFormLayout;
    form->setSpacing(10);
    form->addRow(Tr::tr("&Title"), m_title);
    form->addRow(Tr::tr("&Host"), m_host);
    form->addRow(Tr::tr("GPUs"), m_gpus);
    form->addRow(Tr::tr("&From"), m_start);
    form->addRow(Tr::tr("&Until"), m_end);
    auto *close = new Button(Tr::tr("Close"), "close");
    setLayout(makeColumn(
        {new Label("heading", windowTitle()), form, m_verdict, Stretch(),
         makeRow({new Label("caption", Tr::tr("Times are in %1").arg(zone.id())), Stretch(), close, m_save})},
        12));
    layout()->setContentsMargins(20, 20, 20, 16);
    m_title->setFocus();

    connect(m_host, &QComboBox::currentTextChanged, this, &BookingDialog::listGpus);
    connect(m_host, &QComboBox::currentTextChanged, this, &BookingDialog::judge);
    connect(m_gpus, &CheckList::toggled, this, &BookingDialog::judge);
    connect(m_start, &QDateTimeEdit::dateTimeChanged, this, &BookingDialog::judge);
    connect(m_end, &QDateTimeEdit::dateTimeChanged, this, &BookingDialog::judge);
    connect(&calendar, &LiveCalendar::changed, this, &BookingDialog::judge);
    connect(close, &Button::clicked, this, &QDialog::reject);
    connect(m_save, &Button::clicked, this, &BookingDialog::save);
    judge();
}

void BookingDialog::listGpus()
{
    const QString host = m_host->currentText();
    QList<CheckList::Item> items;
    QStringList chosen;
    for (const GpuRecord &gpu : m_calendar.calendar().gpus.of(host)) {
        const QString key = QString::number(gpu.slot);
        items.append({key, QString("%1  %2").arg(QString::number(gpu.index), shortGpuName(gpu.name))});
        if (m_original.holds(host, gpu.slot))
            chosen << key;
    }
    m_gpus->setItems(items);
    m_gpus->setChecked(chosen.isEmpty() && !items.isEmpty() ? QStringList{items.first().key} : chosen);
}

/// A field that was left alone keeps its seconds, and its side of a clock change.
Result<Instant> BookingDialog::enteredInstant(const QDateTimeEdit &edit, Instant original) const
{
    const QTimeZone &zone = m_calendar.lab().timeZone;
    if (edit.dateTime() == shownTimeOf(original, zone))
        return original;
    return parseInstant(edit.dateTime().toString("yyyy-MM-dd HH:mm"), zone, m_calendar.now());
}

Result<Booking> BookingDialog::entered() const
{
    const Result<Instant> start = enteredInstant(*m_start, m_original.interval.start);
    const Result<Instant> end = enteredInstant(*m_end, m_original.interval.end);
    if (!start || !end)
        return (start ? end : start).error();

    Booking booking = m_original;
    booking.host = m_host->currentText();
    booking.interval = {*start, *end};
    // A new booking from "now" is from the moment of saving, however long the dialog was open.
    if (booking.id.isEmpty() && *start == m_original.interval.start)
        booking.interval.start = std::max(*start, m_calendar.now());
    booking.title = m_title->text().trimmed();
    booking.gpuSlots.clear();
    for (const QString &key : m_gpus->checked())
        booking.gpuSlots << key.toInt();
    std::ranges::sort(booking.gpuSlots);
    return booking;
}

void BookingDialog::judge()
{
    const Result<Booking> booking = entered();
    const Ruling refusal = booking ? m_calendar.check(*booking) : Refusal{{}, booking.error().message};
    m_save->setEnabled(!refusal);
    if (refusal)
        m_verdict->say(Tone::Bad, refusal->toError().message);
    else
        m_verdict->say(Tone::Good, Tr::tr("Allowed: %1.").arg(formatDuration(booking->interval.length())));
}

void BookingDialog::save()
{
    const Result<Booking> booking = entered();
    if (!booking)
        return;
    m_save->setEnabled(false);
    m_calendar.submit(*booking).then(this, [this](const Result<Booking> &result) {
        if (result) {
            emit saved(*result);
            accept();
        } else {
            m_verdict->say(Tone::Bad, result.error().message);
            m_save->setEnabled(true);
        }
    });
}

} // namespace gpudesk

#include "moc_BookingDialog.cpp"
