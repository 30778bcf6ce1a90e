#pragma once

#include "core/files/FileSystem.h"

#include <stop_token>

namespace gpudesk {

enum class IfExists { Refuse, Replace };

/// Copies one file. It grows under a hidden name and gets its own only when it is whole.
struct FileCopy
{
    FileSystem &source;
    FilePath from;
    FileSystem &destination;
    FilePath to;
    IfExists ifExists;
    std::function<void(qint64 doneBytes, qint64 totalBytes)> progress;
    std::stop_token stop;

    /// Blocks. Besides those of the file systems, its error codes are "exists" and "cancelled".
    Result<> run() const;
};

} // namespace gpudesk
