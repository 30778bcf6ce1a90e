#pragma once

#include "core/base/Worker.h"
#include "core/booking/LiveCalendar.h"
#include "core/exchange/Export.h"
#include "ui/booking/FilePreview.h"
#include "ui/booking/PeriodForm.h"
#include "ui/widgets/Banner.h"

#include <QComboBox>
#include <QDialog>

namespace gpudesk {

/// Shows the bookings that an export would write, and writes them. It deletes itself when closed.
class ExportDialog : public QDialog
{
    Q_OBJECT

public:
    ExportDialog(LiveCalendar &calendar, QWidget *parent);

signals:
    void exported(const QString &summary);

private:
    void readLedger();
    void showChosen();
    void chooseFile();
    void write(const QString &path);
    BookingExport chosen() const;
    BookingExport::Format format() const;

    LiveCalendar &m_calendar;
    Calendar m_stored; ///< Of the chosen period.
    Worker m_writer;

    PeriodForm *m_period;
    QComboBox *m_user = new QComboBox;
    QComboBox *m_format = new QComboBox;
    Banner *m_summary = new Banner("exportSummary", this);
    FilePreview *m_preview;
    Button *m_export;
};

} // namespace gpudesk
