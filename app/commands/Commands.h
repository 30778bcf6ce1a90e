#pragma once

#include "app/commands/Grammar.h"

/// The commands, by topic. Each checks its arguments, asks the core, and words the answer.
namespace gpudesk {

void declareSetupCommands(Grammar &grammar);
void declareApproveCommand(Grammar &grammar);
void declareAccountCommands(Grammar &grammar);
void declareHostCommands(Grammar &grammar);
void declareBookingCommands(Grammar &grammar);
void declareFindCommand(Grammar &grammar);
void declareExtendCommand(Grammar &grammar);
void declareBookUsedCommand(Grammar &grammar);
void declareWorkCommands(Grammar &grammar);
void declareJobCommands(Grammar &grammar);
void declareJobStarts(Grammar &grammar, CLI::App *job);
void declareExchangeCommands(Grammar &grammar);
void declareRoomCommands(Grammar &grammar);
void declareLogCommands(Grammar &grammar);
void declareWatchCommands(Grammar &grammar);
void declareRunnerCommands(Grammar &grammar);
void declareCheckCommands(Grammar &grammar);
void declareBenchCommands(Grammar &grammar);
void declareResultsCommands(Grammar &grammar);
void declareCompareCommands(Grammar &grammar);
void declareStoreCommands(Grammar &grammar, CLI::App *results);
void declareRepeatCommand(Grammar &grammar, CLI::App *results);

} // namespace gpudesk
