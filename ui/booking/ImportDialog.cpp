#include "ui/booking/ImportDialog.h"

#include "core/exchange/HistoryImport.h"
#include "core/exchange/ImportKind.h"
#include "ui/booking/DialogParts.h"
#include "ui/widgets/FileChoosers.h"

#include <QFileInfo>

namespace gpudesk {
namespace {

FilePreview *makeImportPreview()
{
    using Kind = TextTable::Column::Kind;
    auto *preview = new FilePreview("importRows",
                                    {{Tr::tr("Line"), Kind::Number},
                                     {Tr::tr("User")},
                                     {Tr::tr("Host")},
                                     {Tr::tr("GPUs")},
                                     {Tr::tr("From")},
                                     {Tr::tr("Until")},
                                     {Tr::tr("Title")},
                                     {Tr::tr("Outcome"), Kind::Wide}},
                                    Tr::tr("No rows to show."));
    constexpr int titleColumn = 6;
    preview->setColumnWidth(titleColumn, 140); // The reason for a refusal needs the room more.
    return preview;
}

} // namespace

ImportDialog::ImportDialog(LiveCalendar &calendar, const Clock &clock, QString ledgerPath, QWidget *parent)
    : QDialog(parent), m_calendar(calendar), m_clock(clock), m_ledgerPath(std::move(ledgerPath)),
      m_period(new PeriodForm(calendar.lab().timeZone, calendar.now())), m_defaults(new ImportDefaultsForm(calendar)),
      m_onlyRefused(new QCheckBox(Tr::tr("Only &refused rows"))), m_preview(makeImportPreview()),
      m_import(new Button(Tr::tr("Import"), "import", "primary"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Import bookings"));
    m_onlyRefused->setObjectName("onlyRefused");
    auto *another = new Button(Tr::tr("&Another file…"), "anotherFile");
    QHBoxLayout *footer = makeRow({makeZoneNote(calendar.lab()), Stretch(), another, makeCloseButton(this), m_import});
    QVBoxLayout *column = makeColumn(
        {m_heading, makeRow({m_period, Stretch(), m_onlyRefused}), m_defaults, m_summary, m_preview, footer}, 12);
    column->setStretchFactor(m_preview, 1);
    column->setContentsMargins(dialogMargins);
    setLayout(column);
    resize(1240, 620);
    m_import->setDefault(true);

    connect(m_period, &PeriodForm::changed, this, [this] { redoFrom(Stage::Read); });
    connect(m_defaults, &ImportDefaultsForm::changed, this, [this] { redoFrom(Stage::Judge); });
    connect(m_onlyRefused, &QCheckBox::toggled, this, &ImportDialog::listRows);
    connect(another, &Button::clicked, this, &ImportDialog::chooseFile);
    connect(m_import, &Button::clicked, this, &ImportDialog::write);
}

void ImportDialog::chooseFile()
{
    QFileDialog *chooser = makeFileChooser(
        isVisible() ? this : parentWidget(), windowTitle(), QFileDialog::ExistingFile, m_path,
        Tr::tr("Calendars, tables and TensorHive's files (*.ics *.csv *.tsv *.txt *.sqlite *.ini);;All files (*)"));
    connect(chooser, &QFileDialog::fileSelected, this, &ImportDialog::takeFile);
    connect(chooser, &QDialog::rejected, this, [this] {
        if (m_path.isEmpty())
            deleteLater();
    });
    chooser->open();
}

void ImportDialog::reject()
{
    if (isEnabled())
        QDialog::reject();
}

void ImportDialog::takeFile(const QString &path)
{
    if (importKindOf(path) == ImportKind::Hosts) {
        close();
        return emit hostsChosen(path);
    }
    m_path = path;
    m_heading->setText(Tr::tr("Import %1").arg(QFileInfo(path).fileName()));
    redoFrom(Stage::Read);
    open();
}

void ImportDialog::redoFrom(Stage stage)
{
    m_next = std::min(m_next, stage);
    m_import->setEnabled(false);
    if (!m_isBusy)
        advance();
}

void ImportDialog::advance()
{
    const Stage stage = std::exchange(m_next, Stage::Done);
    m_isBusy = stage != Stage::Done;
    if (stage == Stage::Read)
        readFile();
    else if (stage == Stage::Judge)
        judge();
}

void ImportDialog::readFile()
{
    m_summary->say(Tone::Neutral, Tr::tr("Reading the file…"));
    const bool isHistory = importKindOf(m_path) == ImportKind::History;
    m_period->setHidden(isHistory);
    m_history.reset();
    if (isHistory)
        return readHistory();
    const ImportWindow window{m_calendar.lab().timeZone, m_calendar.now(), m_period->period()};
    m_reader.run([path = m_path, window] { return BookingFile::read(path, window); })
        .then(this, [this](const Result<BookingFile> &file) { finishReading(file); });
}

void ImportDialog::readHistory()
{
    m_reader.run([path = m_path] { return ForeignHistory::readTensorHive(path); })
        .then(this, [this](const Result<ForeignHistory> &history) {
            if (!history)
                return finishReading(history.error());
            m_history = *history;
            const QString warning = Tr::tr("The lab's rules do not apply to a history, and Undo cannot take it back.");
            finishReading(BookingFile{.notes = history->notes + QStringList(warning)});
        });
}

void ImportDialog::finishReading(const Result<BookingFile> &file)
{
    m_file = file ? *file : BookingFile();
    m_defaults->askFor(m_file.rows);
    if (m_next != Stage::Read)
        m_next = file ? Stage::Judge : Stage::Done;
    if (!file)
        showOutcome(file.error());
    advance();
}

void ImportDialog::judge()
{
    m_summary->say(Tone::Neutral, Tr::tr("Checking each row…"));
    askLedger(ImportMode::Preview).then(this, [this](const Result<ImportOutcome> &outcome) {
        if (m_next == Stage::Done)
            showOutcome(outcome);
        advance();
    });
}

void ImportDialog::write()
{
    setEnabled(false);
    m_summary->say(Tone::Neutral, Tr::tr("Importing…"));
    askLedger(ImportMode::Write).then(this, [this](const Result<ImportOutcome> &outcome) {
        setEnabled(true);
        const int foreseen = m_outcome.count(ImportOutcome::Fate::Refused);
        if (outcome)
            emit imported(outcome->batch, outcome->summary());
        // Somebody may have taken a GPU since the preview. Then the user must see which row that cost.
        if (outcome && outcome->count(ImportOutcome::Fate::Refused) == foreseen)
            accept();
        else
            showOutcome(outcome);
    });
}

Reply<ImportOutcome> ImportDialog::askLedger(ImportMode mode)
{
    const Lab &lab = m_calendar.lab();
    if (m_history) {
        // The ledger notices the change to its file as it does one by a command.
        return m_reader.run([request = HistoryImport{*m_history, m_ledgerPath}, &lab, &clock = m_clock, mode] {
            return request.run(lab, clock, mode);
        });
    }
    return importRows(m_calendar.ledger(), lab, m_defaults->defaults().appliedTo(m_file.rows, lab), mode);
}

void ImportDialog::showOutcome(const Result<ImportOutcome> &outcome)
{
    m_outcome = outcome ? *outcome : ImportOutcome();
    const bool hasRefusals = m_outcome.count(ImportOutcome::Fate::Refused) > 0;
    const bool hasNews = m_outcome.count(ImportOutcome::Fate::Booked) > 0;
    if (!outcome) {
        m_summary->sayAbridged(Tone::Bad, outcome.error().message);
    } else {
        const Tone tone = hasNews ? Tone::Good : Tone::Neutral;
        m_summary->say(hasRefusals ? Tone::Warning : tone, (QStringList(m_outcome.summary()) + m_file.notes).join(' '));
    }
    m_import->setEnabled(hasNews && !m_outcome.batch.isWritten);
    listRows();
}

void ImportDialog::listRows()
{
    QList<ImportRow> rows = m_outcome.rows;
    if (m_onlyRefused->isChecked())
        rows.removeIf([](const ImportRow &row) { return !row.refusal; });
    m_preview->setRows(static_cast<int>(rows.size()), [this, rows](int index) -> TextTable::Row {
        const ImportRow &row = rows[index];
        const QString fate = m_outcome.describe(row);
        return {ImportOutcome::cellsOf(row, m_calendar.lab().timeZone) << fate,
                Tr::tr("Line %1: %2").arg(QString::number(row.line), fate),
                row.refusal ? std::optional(Tone::Bad) : std::nullopt};
    });
}

} // namespace gpudesk

#include "moc_ImportDialog.cpp"
