#pragma once

#include "core/inventory/Gpu.h"

/// What the readers of nvidia-smi, amd-smi and rocm-smi share.
namespace gpudesk {

/// Partitioned, eight of AMD's cards count as 64.
inline constexpr int mostCardsListed = 128;

/// The number in "119.47 W", "16x" or "(480Mhz)", whatever the user's locale. Nothing for "N/A" and other words.
Reading leadingNumber(const QString &text);

/// The JSON documents in `output`, past any text around them. Fails if one is cut off or damaged.
Result<QList<QJsonValue>> jsonDocuments(const QString &tool, const QByteArray &output);

/// A "driver-fault" that quotes what a tool printed in place of a card.
Error toolComplaint(const QString &tool, const QByteArray &output);
Error damagedAnswer(const QString &tool, const QString &cause);
Error tooManyCards(const QString &tool);

} // namespace gpudesk
