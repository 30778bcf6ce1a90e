#pragma once

#include "core/booking/LiveCalendar.h"
#include "core/exchange/Import.h"
#include "ui/booking/GpuChoice.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace gpudesk {

/// Asks for what the rows of a file leave open: the host, the GPUs and the user.
class ImportDefaultsForm : public QWidget
{
    Q_OBJECT

public:
    explicit ImportDefaultsForm(const LiveCalendar &calendar);

    /// Shows only the fields that some of `rows` need.
    void askFor(const QList<ImportRow> &rows);
    ImportDefaults defaults() const;

signals:
    void changed();

private:
    void listGpus();

    const LiveCalendar &m_calendar;
    QFormLayout *m_form = new QFormLayout(this);
    QComboBox *m_host;
    GpuChoice *m_gpus = new GpuChoice("importGpus");
    QLineEdit *m_user = new QLineEdit;
};

} // namespace gpudesk
