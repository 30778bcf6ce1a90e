#include "core/base/ReplyState.h"

#include "core/base/Tr.h"

namespace gpudesk {

std::shared_ptr<ReplyState> ReplyState::resolved(Outcome outcome)
{
    auto state = std::make_shared<ReplyState>();
    state->resolve(std::move(outcome));
    return state;
}

void ReplyState::resolve(Outcome outcome)
{
    if (isResolved())
        return;
    m_outcome = std::move(outcome);
    for (auto &[receiver, handler] : std::exchange(m_waiting, {}))
        deliver(receiver, std::move(handler));
}

void ReplyState::then(QObject *receiver, Handler handler)
{
    if (isResolved())
        deliver(receiver, std::move(handler));
    else
        m_waiting.emplace_back(receiver, std::move(handler));
}

void ReplyState::deliver(QObject *receiver, Handler handler) const
{
    if (receiver) {
        QMetaObject::invokeMethod(
            receiver, [handler = std::move(handler), outcome = m_outcome] { handler(outcome); }, Qt::QueuedConnection);
    }
}

struct PromisedState::Keeper
{
    explicit Keeper(MakeFailure make) : makeFailure(make) {}

    ~Keeper()
    {
        if (!state->isResolved())
            state->resolve(makeFailure({"cancelled", Tr::tr("The work was cancelled.")}));
    }

    Q_DISABLE_COPY_MOVE(Keeper)

    MakeFailure makeFailure;
    std::shared_ptr<ReplyState> state = std::make_shared<ReplyState>();
};

PromisedState::PromisedState(MakeFailure makeFailure) : m_keeper(std::make_shared<Keeper>(makeFailure)) {}

const std::shared_ptr<ReplyState> &PromisedState::shared() const
{
    return m_keeper->state;
}

void PromisedState::follow(QObject *receiver, ReplyState &other) const
{
    other.then(receiver, [self = *this](const ReplyState::Outcome &outcome) { self.shared()->resolve(outcome); });
}

} // namespace gpudesk
