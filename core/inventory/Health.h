#pragma once

#include "core/inventory/Gpu.h"

namespace gpudesk {

/// Something about a card that its user should know.
struct HealthIssue
{
    enum class Severity {
        Note,    ///< Normal for some cards, but it may explain a slow run.
        Warning, ///< The card works below its ability.
        Fault,   ///< The card is not fit for work.
    };

    Severity severity = Severity::Note;
    QString code;
    QString title;   ///< Two or three words.
    QString message; ///< Whole sentences.

    QJsonObject toJson() const;
};

/// The gravest first.
QList<HealthIssue> healthOf(const Gpu &gpu);
bool isFaulty(const Gpu &gpu);

} // namespace gpudesk
