#pragma once

#include "core/base/Reply.h"

namespace gpudesk {

/// Work of several steps that never runs twice at a time. Whoever asks meanwhile shares one further run.
class Chore : public QObject
{
public:
    explicit Chore(std::function<Reply<>()> work) : m_work(std::move(work)) {}

    /// The reply is that of a run which began no earlier than this call.
    Reply<> run();

private:
    void start();

    std::function<Reply<>()> m_work;
    bool m_isRunning = false;
    std::optional<Promise<>> m_next;
};

/// Takes `step` for one item after the other, up to the first error.
template <typename Item, typename Step>
Reply<> inTurn(QObject *receiver, const QList<Item> &items, Step step)
{
    Reply<> chain = Done();
    for (const Item &item : items)
        chain = chain.andThen(receiver, [item, step](Done) { return step(item); });
    return chain;
}

} // namespace gpudesk
