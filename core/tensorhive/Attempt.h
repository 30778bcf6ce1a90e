#pragma once

#include "core/tensorhive/Server.h"
#include "core/tensorhive/Step.h"

namespace gpudesk::hive {

/// What came of one step.
struct Attempt
{
    Step step;                      ///< Once it is done, with the row as the server has it.
    std::optional<Error> failure{}; ///< Its kind is Refused where the server's rules were the cause.
    bool isInDoubt = false;         ///< The server has fallen silent, so it may be done all the same.
};

/// Takes the step. After any answer but yes it looks at the row, since the answer alone may have been lost, and Qt
/// sends a request again whose connection has closed. The reply never fails.
Reply<Attempt> attempt(Server &server, const Step &step);

} // namespace gpudesk::hive
