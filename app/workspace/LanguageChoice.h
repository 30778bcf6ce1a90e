#pragma once

#include "core/base/Language.h"

namespace gpudesk {

/// What --language says; or else what the user chose in the window; or else the system's. It looks ahead of the
/// parser, whose own help and errors need the answer.
Language languageAskedFor(int argc, const char *const *argv);

} // namespace gpudesk
