#pragma once

#include "core/base/Result.h"

#include <QByteArray>

namespace gpudesk {

/// The whole file, or an error that names it. One over `limitMib` is refused without being read to its end.
Result<QByteArray> readFile(const QString &path, int limitMib);

/// Replaces the file in one step, so that a failure leaves the earlier one whole.
Result<> writeFile(const QString &path, const QByteArray &contents);

/// Creates the folder that is to hold `path`, with its parents.
Result<> makeFolderFor(const QString &path);

/// A file that was compiled into the program.
QByteArray resource(const QString &path);

} // namespace gpudesk
