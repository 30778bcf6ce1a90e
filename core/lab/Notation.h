#pragma once

#include "core/lab/Lab.h"

/// The shorthands that people write for hosts and cards.
namespace gpudesk {

inline constexpr int mostHosts = 2000;
inline constexpr int mostGpusInHost = 64;

/// "des[01-03,07].lab" gives four texts.
Result<QStringList> expandRanges(const QString &pattern);
/// The same, with every name checked to be safe in a shell and as an argument of ssh.
Result<QStringList> expandHostNames(const QString &pattern);

/// "2x Quadro RTX 8000 48GB" gives two cards. The count and the memory are optional.
Result<QList<DeclaredGpu>> parseDeclaredGpus(const QString &text);

/// "0,2-3" gives 0, 2 and 3: ascending, each once.
Result<QList<int>> parseGpuIndexes(const QString &text);

} // namespace gpudesk
