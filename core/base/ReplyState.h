#pragma once

#include "core/base/Result.h"

#include <QObject>
#include <QPointer>

#include <functional>
#include <memory>
#include <vector>

namespace gpudesk {

/// What a Reply and its Promise share. It does not know the result's type, and so is compiled only once.
class ReplyState
{
public:
    using Outcome = std::shared_ptr<const void>; ///< A Result.
    using Handler = std::function<void(const Outcome &)>;

    static std::shared_ptr<ReplyState> resolved(Outcome outcome);

    bool isResolved() const { return m_outcome != nullptr; }
    void resolve(Outcome outcome);
    void then(QObject *receiver, Handler handler);

private:
    void deliver(QObject *receiver, Handler handler) const;

    Outcome m_outcome;
    std::vector<std::pair<QPointer<QObject>, Handler>> m_waiting;
};

/// A Promise's hold on a new ReplyState. The last copy to die cancels the state, unless that is resolved.
class PromisedState
{
public:
    using MakeFailure = ReplyState::Outcome (*)(const Error &);

    explicit PromisedState(MakeFailure makeFailure);

    const std::shared_ptr<ReplyState> &shared() const;
    void follow(QObject *receiver, ReplyState &other) const;

private:
    struct Keeper;

    std::shared_ptr<const Keeper> m_keeper;
};

} // namespace gpudesk
