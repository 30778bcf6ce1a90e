#include "ui/booking/ExportDialog.h"

#include "core/base/Text.h"
#include "ui/booking/DialogParts.h"
#include "ui/widgets/FileChoosers.h"

namespace gpudesk {
namespace {

FilePreview *makeExportPreview()
{
    return new FilePreview("exportRows",
                           {{Tr::tr("User")},
                            {Tr::tr("Host")},
                            {Tr::tr("GPUs")},
                            {Tr::tr("When")},
                            {Tr::tr("Title"), TextTable::Column::Kind::Wide}},
                           Tr::tr("No bookings. Choose a longer period, or somebody else."));
}

} // namespace

ExportDialog::ExportDialog(LiveCalendar &calendar, QWidget *parent)
    : QDialog(parent), m_calendar(calendar), m_period(new PeriodForm(calendar.lab().timeZone, calendar.now())),
      m_preview(makeExportPreview()), m_export(new Button(Tr::tr("Export…"), "export", "primary"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Export bookings"));
    m_user->setObjectName("exportUser");
    m_user->setAccessibleName(Tr::tr("Whose bookings"));
    m_user->addItem(Tr::tr("Everybody"));
    m_user->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_format->setObjectName("exportFormat");
    m_format->setAccessibleName(Tr::tr("Format"));
    m_format->addItem(Tr::tr("iCalendar, for calendar programs"), "ics");
    m_format->addItem(Tr::tr("CSV, for spreadsheets"), "csv");
    QVBoxLayout *column =
        makeColumn({new Label("heading", windowTitle()), makeRow({m_period, Stretch(), m_user, m_format}), m_summary,
                    m_preview, makeRow({makeZoneNote(calendar.lab()), Stretch(), makeCloseButton(this), m_export})},
                   12);
    column->setStretchFactor(m_preview, 1);
    column->setContentsMargins(dialogMargins);
    setLayout(column);
    resize(920, 560);
    m_export->setDefault(true);

    connect(m_period, &PeriodForm::changed, this, &ExportDialog::readLedger);
    connect(&calendar, &LiveCalendar::changed, this, &ExportDialog::readLedger);
    connect(m_user, &QComboBox::currentIndexChanged, this, &ExportDialog::showChosen);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::showChosen);
    connect(m_export, &Button::clicked, this, &ExportDialog::chooseFile);
    m_export->setEnabled(false);
    readLedger();
}

void ExportDialog::readLedger()
{
    m_calendar.ledger().read(m_period->period()).then(this, [this](const Result<Calendar> &read) {
        m_stored = read ? *read : Calendar();
        offerChoices(m_user, m_stored.holders.keys());
        showChosen();
        if (!read)
            m_summary->say(Tone::Bad, read.error().message);
    });
}

void ExportDialog::showChosen()
{
    const BookingExport toWrite = chosen();
    const auto count = static_cast<int>(toWrite.bookings.size());
    const QStringList caveats = toWrite.caveats(format());
    m_summary->say(caveats.isEmpty() ? Tone::Neutral : Tone::Warning,
                   (QStringList(Tr::tr("%n booking(s) will be written.", nullptr, count)) + caveats).join(' '));
    m_export->setEnabled(count > 0);
    m_preview->setRows(count, [this, toWrite](int index) -> TextTable::Row {
        const Booking &booking = toWrite.bookings[index];
        return {{booking.user, booking.host, formatRanges(toWrite.gpus.indexesOf(booking.host, booking.gpuSlots)),
                 formatInterval(booking.interval, m_calendar.lab().timeZone), booking.title}};
    });
}

void ExportDialog::chooseFile()
{
    const QString suffix = m_format->currentData().toString();
    QFileDialog *chooser = makeSaveChooser(this, windowTitle(), m_format->currentText(), "bookings", suffix);
    connect(chooser, &QFileDialog::fileSelected, this, &ExportDialog::write);
    chooser->open();
}

void ExportDialog::write(const QString &path)
{
    const BookingExport toWrite = chosen();
    m_writer
        .run([toWrite, path, lab = m_calendar.lab(), now = m_calendar.now()] { return toWrite.write(path, lab, now); })
        .then(this, [this, toWrite, path](const Result<> &written) {
            if (!written)
                return m_summary->sayAbridged(Tone::Bad, written.error().message);
            emit exported(toWrite.summaryOnceIn(path));
            accept();
        });
}

BookingExport ExportDialog::chosen() const
{
    return BookingExport::of(m_stored, m_user->currentData().toString());
}

BookingExport::Format ExportDialog::format() const
{
    return m_format->currentData() == "csv" ? BookingExport::Format::Csv : BookingExport::Format::Ical;
}

} // namespace gpudesk

#include "moc_ExportDialog.cpp"
