#pragma once

#include <QString>

namespace gpudesk {

/**
 * Runs the window offscreen as `gpudesk` does, on the lab file and the empty state in `folder`.
 *
 * It says "usable" after its first frame, and "full" after the first that has every host's readings. Then it takes
 * orders on standard input, and answers each with a line that starts with the same word:
 *
 * - facts: waits until every host has given its facts.
 * - refresh: reads every host once more, and paints. ask: the same, but answers at once.
 * - readings: how many have arrived so far.
 * - stall: the longest wait for the event loop since the first frame, and the most processor time in one, in ms.
 *   Watching for those costs time itself, so it ends here.
 * - minimise, quit.
 */
int runPuppet(char *programName, const QString &folder, const QString &sshConfig);

} // namespace gpudesk
