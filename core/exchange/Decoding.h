#pragma once

#include "core/base/Result.h"

/// What the readers of all formats share.
namespace gpudesk {

/// UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1250.
Result<QString> decodeText(const QByteArray &bytes);

/// `cause` is whole sentences.
Error cannotImport(const QString &path, const QString &cause);

} // namespace gpudesk
