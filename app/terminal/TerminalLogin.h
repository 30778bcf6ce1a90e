#pragma once

#include "core/remote/LabShells.h"

/// The terminal's part in getting into the lab. Where there is no terminal, nothing here asks anything.
namespace gpudesk {

/// Empty where there is no terminal. Questions take turns, so that no answer reaches the wrong asker.
Prompter terminalPrompter(bool remember, QObject *owner);

/// Lets logins ask in the terminal, and prints what `shells` notices. With `remember`, answers go to the keyring.
void attendLogins(LabShells &shells, bool remember);

/// Shows all the keys, and asks one question about them.
bool confirmKeys(const QList<UnknownKey> &keys);

} // namespace gpudesk
