#pragma once

#include "core/lab/LabFile.h"
#include "tests/testlab/TestSmtp.h"

namespace gpudesk {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

inline LabFile labFileWith(const QString &toml)
{
    return must(LabFile::parse(("name = \"Sala 527\"\n" + toml + "\n[[hosts]]\nname = \"gpu\"\n").toUtf8(),
                               "/etc/gpudesk/lab.toml"));
}

inline MailSettings mailSettingsOf(const QString &toml)
{
    const LabFile file = labFileWith(toml);
    if (!file.mail)
        throw std::runtime_error(file.warnings.join('\n').toStdString());
    return *file.mail;
}

} // namespace gpudesk
