#pragma once

#include <QCoreApplication>

#include <functional>
#include <memory>

namespace gpudesk {

/// What a run of the program needs from Qt.
enum class Graphics { None, Offscreen, Display };

/// Qt sees none of the arguments, as it would take --title for its own. Where it cannot open the display, it would
/// abort; `onNoDisplay` is called instead, and the process exits with the status that it returns.
std::unique_ptr<QCoreApplication> makeApplication(Graphics graphics, char *programName,
                                                  std::function<int()> onNoDisplay);

} // namespace gpudesk
