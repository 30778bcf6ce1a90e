#pragma once

#include "core/base/Tr.h"
#include "core/bench/BenchRequest.h"

#include <QCheckBox>
#include <QLineEdit>

namespace gpudesk {

/// The choice of sizes, and of how thoroughly to measure.
class SizeForm : public QWidget
{
    Q_OBJECT

public:
    SizeForm();

    Result<> applyTo(BenchRequest &request) const;

private:
    QLineEdit *m_sizes = new QLineEdit;
    QCheckBox *m_sweep = new QCheckBox(Tr::tr("Sweep: a ladder of sizes"));
    QCheckBox *m_quick = new QCheckBox(Tr::tr("Quick: small sizes, few samples"));
};

} // namespace gpudesk
