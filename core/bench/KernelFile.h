#pragma once

#include "core/base/Result.h"

#include <QByteArray>

namespace gpudesk {

/// A kernel of the user's own: a .cu or .cl file, saved or not.
struct KernelFile
{
    /// The runner's limit. Our largest kernel has a hundredth of it.
    static constexpr int limitMib = 1;

    QString path;
    QString source; ///< Its lines end in \n.

    /// In UTF-8 or Latin-1, or in any Unicode encoding with a byte order mark; with any line ends.
    static Result<KernelFile> read(const QString &path);
    /// "cuda" or "opencl", by the name's ending in either case.
    static Result<QString> backendOf(const QString &path);

    QString name() const;
    /// Whether it is worth sending to a compiler.
    Result<> check() const;
    /// Writes a file that does not exist yet.
    Result<> create() const;
};

} // namespace gpudesk
