#pragma once

#include "core/base/Worker.h"
#include "core/exchange/ForeignHistory.h"
#include "ui/booking/FilePreview.h"
#include "ui/booking/ImportDefaultsForm.h"
#include "ui/booking/PeriodForm.h"
#include "ui/widgets/Banner.h"

#include <QDialog>

namespace gpudesk {

/// Shows what would become of each row of a file, and imports those that pass. It deletes itself when closed.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    /// A history goes into the file at `ledgerPath`, as HistoryImport has it.
    ImportDialog(LiveCalendar &calendar, const Clock &clock, QString ledgerPath, QWidget *parent);

    /// The dialog opens once a file is chosen.
    void chooseFile();
    /// Not while the ledger writes: its outcome would be lost to undo.
    void reject() override;

signals:
    void imported(const gpudesk::BatchOutcome &outcome, const QString &summary);
    /// The file holds hosts, which are not this dialog's business.
    void hostsChosen(const QString &path);

private:
    enum class Stage { Read, Judge, Done };

    void takeFile(const QString &path);
    void redoFrom(Stage stage);
    void advance();
    void readFile();
    void readHistory();
    void finishReading(const Result<BookingFile> &file);
    void judge();
    void write();
    void showOutcome(const Result<ImportOutcome> &outcome);
    void listRows();
    Reply<ImportOutcome> askLedger(ImportMode mode);

    LiveCalendar &m_calendar;
    const Clock &m_clock;
    QString m_ledgerPath;
    QString m_path;
    BookingFile m_file;
    std::optional<ForeignHistory> m_history; ///< Then `m_file` has only its notes.
    ImportOutcome m_outcome;
    Stage m_next = Stage::Done; ///< What the choices made meanwhile have outdated.
    bool m_isBusy = false;      ///< One step runs at a time, so that typing queues none.
    Worker m_reader;

    Label *m_heading = new Label("heading", {}, Label::Overflow::Elide);
    PeriodForm *m_period;
    ImportDefaultsForm *m_defaults;
    QCheckBox *m_onlyRefused;
    Banner *m_summary = new Banner("importSummary", this);
    FilePreview *m_preview;
    Button *m_import;
};

} // namespace gpudesk
