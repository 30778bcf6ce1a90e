#pragma once

#include <QJsonValue>

namespace gpudesk {

/// A text of the runner's in the user's language. The runner speaks English, and runs store what it said. A fixed text
/// is looked up whole, as kernels/ marks it with translatable(); one with figures or names is known by its form.
/// Anything else, such as a compiler's log, stays as it is.
QString translatedFromRunner(const QJsonValue &text);

} // namespace gpudesk
