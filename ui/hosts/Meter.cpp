#include "ui/hosts/Meter.h"

#include <algorithm>

namespace gpudesk {

Meter::Meter(const QString &name)
{
    setAccessibleName(name);
    setTextVisible(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void Meter::setShare(const Reading &part, const Reading &whole)
{
    setValue(part && whole > 0.0 ? qRound(std::clamp(*part / *whole, 0.0, 1.0) * 100) : 0);
}

} // namespace gpudesk
