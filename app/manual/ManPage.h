#pragma once

#include "app/manual/Outline.h"

namespace gpudesk {

/// What a manual page says beyond the grammar.
struct ManualFrame
{
    QString purpose;                          ///< After the name, as apropos shows it.
    QList<std::pair<QString, QString>> files; ///< Each with what it holds.
};

/// The page as roff. `notes` are lines about all commands.
QString manPage(const Outline &program, const ManualFrame &frame, const QString &notes);

} // namespace gpudesk
