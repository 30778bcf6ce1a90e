#pragma once

#include "core/exchange/Ical.h"

#include <vector>

namespace gpudesk {

/// A VEVENT or a VTIMEZONE, with only those properties that bear on a booking.
struct IcalBlock
{
    int line = 0;
    IcalComponent component{};
    QString problem{}; ///< Why something that bears on it is missing from it.
};

struct IcalDocument
{
    std::vector<IcalBlock> events;
    std::vector<IcalBlock> zones;
    bool isCancellation = false; ///< It calls its events off.
};

/// Hands each block to libical by itself, so that it has a line number and its faults are its own.
Result<IcalDocument> parseIcal(const QString &text);

/// Some programs fold a line in the middle of a UTF-8 character. This moves such folds behind it.
QByteArray withWholeCharacters(QByteArray bytes);

} // namespace gpudesk
