#pragma once

#include "app/manual/Outline.h"

/// Scripts that complete a program's commands, options and file names. None of them runs the program.
namespace gpudesk {

QString bashCompletion(const Outline &program);
QString zshCompletion(const Outline &program);
QString fishCompletion(const Outline &program);

} // namespace gpudesk
