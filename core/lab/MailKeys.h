#pragma once

#include "core/lab/Lab.h"
#include "core/lab/MailSettings.h"
#include "core/lab/TomlSection.h"

#include <QDir>

/// The keys that say how people are reached.
namespace gpudesk {

/// `[mail]`, whose relative paths start in `folder`.
std::optional<MailSettings> readMail(TomlSection &top, const QDir &folder);

/// `[people.NAME]`
QMap<QString, PersonEntry> readPeople(TomlSection &top);

} // namespace gpudesk
