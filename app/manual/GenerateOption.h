#pragma once

#include "app/manual/ManPage.h"

namespace CLI {
class App;
}

namespace gpudesk {

/// Adds `--generate man|bash|zsh|fish`, which describes the whole grammar. Like --version, it ends the parsing with a
/// CLI::CallForVersion that holds the text to print.
void addGenerateOption(CLI::App &program, const ManualFrame &frame);

} // namespace gpudesk
