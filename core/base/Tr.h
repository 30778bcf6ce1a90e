#pragma once

#include <QCoreApplication>

namespace gpudesk {

/// The one translation context, which free functions can use as well as classes.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(gpudesk)
};

/// Loads the bundled messages. English needs them too, for its plurals.
void installTranslations(QCoreApplication &application);

} // namespace gpudesk
