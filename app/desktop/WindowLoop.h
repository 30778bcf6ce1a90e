#pragma once

#include "app/terminal/Console.h"
#include "app/workspace/Workspace.h"

namespace gpudesk {

/**
 * Shows the window until the user quits, and returns the exit status. `workspace` was opened with `options`.
 *
 * A change of setup, of language or of the server's lab file replaces the workspace and its window, so that nothing in
 * either need expect one.
 */
int runWindow(std::unique_ptr<Workspace> workspace, Options options, const Console &console);

} // namespace gpudesk
