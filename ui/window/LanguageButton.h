#pragma once

#include "core/base/Language.h"
#include "ui/widgets/Controls.h"

namespace gpudesk {

/// Opens the menu of languages.
class LanguageButton : public Button
{
    Q_OBJECT

public:
    LanguageButton();

signals:
    /// Another than the one in force.
    void languagePicked(gpudesk::Language language);
};

} // namespace gpudesk
