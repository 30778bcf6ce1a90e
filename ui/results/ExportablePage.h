#pragma once

#include "core/base/Result.h"
#include "ui/charts/Chart.h"

#include <QWidget>

namespace gpudesk {

/// A page of the Results screen that is about more than the run. While it is on view, Export writes what it shows.
class ExportablePage : public QWidget
{
public:
    /// Without a suffix.
    virtual QString exportName() const = 0;
    virtual Chart chart() const = 0;
    virtual Result<> exportTo(const QString &path) const = 0;
};

} // namespace gpudesk
