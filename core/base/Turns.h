#pragma once

#include "core/base/Reply.h"

namespace gpudesk {

/// Lets jobs that return a Reply run one after another, in the order in which they came.
class Turns
{
public:
    /// Starts `job` when all earlier ones are over, however they ended.
    template <typename Job>
    auto take(QObject *receiver, Job job)
    {
        const Promise<> turn;
        auto reply =
            std::exchange(m_last, turn.reply()).andThen(receiver, [job = std::move(job)](Done) { return job(); });
        reply.then(receiver, [turn](const auto &) { turn.resolve(Done()); });
        return reply;
    }

private:
    Reply<> m_last = Done();
};

} // namespace gpudesk
