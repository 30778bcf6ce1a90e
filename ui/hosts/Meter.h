#pragma once

#include "core/inventory/Gpu.h"

#include <QProgressBar>

namespace gpudesk {

/// A thin bar for a share of something. It stays empty while either figure is unknown, and is grey while disabled.
class Meter : public QProgressBar
{
public:
    explicit Meter(const QString &name);

    void setShare(const Reading &part, const Reading &whole);
};

} // namespace gpudesk
