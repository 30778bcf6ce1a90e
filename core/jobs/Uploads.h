#pragma once

#include "core/base/Result.h"

#include <QStringList>

namespace gpudesk {

/// A job's uploads are its code. They travel in memory, and data sets go through the file browser.
constexpr int uploadLimitMib = 256;

/// A tar archive of these files and folders, each under its own name alone. Empty for none. It blocks.
Result<QByteArray> packUploads(const QStringList &paths);

} // namespace gpudesk
