#pragma once

#include <QString>

namespace CLI {
class App;
}

namespace gpudesk {

/// Translates the headings and marks that CLI11 adds to the help of `app` and of all its commands.
void translateHelpFrame(CLI::App &app);
/// One of CLI11's errors, which exist only as English text, in the user's language.
QString translateParseError(const QString &english);

} // namespace gpudesk
