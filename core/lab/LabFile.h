#pragma once

#include "core/lab/Lab.h"

namespace gpudesk {

/// A lab as its TOML file describes it. Errors and warnings name the file, the line and the fix.
struct LabFile
{
    Lab lab;
    QStringList warnings;

    static Result<LabFile> read(const QString &path);
    static Result<LabFile> parse(const QByteArray &contents, const QString &fileName);
};

} // namespace gpudesk
