#pragma once

#include <QString>

#include <toml++/toml.h>

namespace gpudesk {

/// What a server tells everybody of its lab file, as TOML. Only listed keys pass, so a misspelt [mail] stays private
/// too.
QString sharedPartOf(const toml::table &labFile);

} // namespace gpudesk
