#pragma once

#include "core/lab/Lab.h"
#include "core/lab/MailSettings.h"
#include "core/lab/WatchSettings.h"

namespace gpudesk {

/// A lab as its TOML file describes it. Errors and warnings name the file, the line and the fix.
struct LabFile
{
    Lab lab;
    QStringList warnings;
    std::optional<MailSettings> mail{};
    /// In `[mail]` or `[people]`. A desktop, which has no use for them, only warns. A server refuses the file.
    std::optional<Error> mailMistake{};
    WatchSettings watch{};
    QString sharedText{}; ///< See sharedPartOf().

    static Result<LabFile> read(const QString &path);
    static Result<LabFile> parse(const QByteArray &contents, const QString &fileName);
};

} // namespace gpudesk
