#pragma once

#include "core/base/Tr.h"

#include <QJsonValue>

namespace gpudesk {

/// A text of the runner's, in the user's language if kernels/ marks it as translatable().
inline QString translatedFromRunner(const QJsonValue &text)
{
    return Tr::tr(qUtf8Printable(text.toString()));
}

} // namespace gpudesk
