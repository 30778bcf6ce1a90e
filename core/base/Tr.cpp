#include "core/base/Tr.h"

#include <QTranslator>

namespace gpudesk {

void installTranslations(QCoreApplication &application)
{
    auto *translator = new QTranslator(&application);
    if (translator->load(":/translations/gpudesk_en.qm"))
        QCoreApplication::installTranslator(translator);
}

} // namespace gpudesk
