#pragma once

#include "core/base/ReplyState.h"
#include "core/base/Tr.h"

#include <type_traits>

namespace gpudesk {

template <typename T>
class Promise;

/**
 * A Result that arrives later. Replies, their promises and their receivers all belong to one thread.
 *
 * Handlers always run from the event loop, never inside the call that attached them or that resolved the promise, and
 * not at all once their receiver is destroyed. (Qt 6.4's QFuture::then(context) aborts in that case.)
 */
template <typename T = Done>
class Reply
{
public:
    using Value = T;

    /// A reply that is known already.
    Reply(T value) : Reply(Result<T>(std::move(value))) {}
    Reply(Error error) : Reply(Result<T>(std::move(error))) {}
    Reply(Result<T> result) : m_state(ReplyState::resolved(outcomeOf(std::move(result)))) {}

    /// `handler` takes a const Result<T> &.
    template <typename Handler>
    void then(QObject *receiver, Handler handler) const
    {
        m_state->then(receiver, [handler = std::move(handler)](const ReplyState::Outcome &outcome) mutable {
            handler(*static_cast<const Result<T> *>(outcome.get()));
        });
    }

    /// Goes on with `step`, which takes the value and returns a Reply or a Result. An error skips the step.
    template <typename Step>
    auto andThen(QObject *receiver, Step step) const
    {
        using Next = typename std::invoke_result_t<Step, const T &>::Value;
        return andAlways(receiver, [step = std::move(step)](const Result<T> &result) {
            return result ? Reply<Next>(step(*result)) : Reply<Next>(result.error());
        });
    }

    /// The same for a step that takes the Result, and so also runs after an error.
    template <typename Step>
    auto andAlways(QObject *receiver, Step step) const
    {
        using Outcome = std::invoke_result_t<Step, const Result<T> &>;
        using Next = typename Outcome::Value;
        Promise<Next> promise;
        then(receiver, [=, step = std::move(step)](const Result<T> &result) {
            if constexpr (std::is_same_v<Outcome, Result<Next>>)
                promise.resolve(step(result));
            else
                promise.follow(receiver, step(result));
        });
        return promise.reply();
    }

private:
    friend class Promise<T>;
    friend class Worker;

    explicit Reply(std::shared_ptr<ReplyState> state) : m_state(std::move(state)) {}

    static ReplyState::Outcome outcomeOf(Result<T> result) { return std::make_shared<Result<T>>(std::move(result)); }

    std::shared_ptr<ReplyState> m_state;
};

/// The producing end of a Reply. The first result counts. If every copy dies unresolved, the reply is "cancelled".
template <typename T = Done>
class Promise
{
public:
    Reply<T> reply() const { return Reply<T>(m_state.shared()); }
    void resolve(Result<T> result) const { m_state.shared()->resolve(Reply<T>::outcomeOf(std::move(result))); }

    /// Resolves as `other` does, unless the receiver is destroyed first.
    void follow(QObject *receiver, const Reply<T> &other) const { m_state.follow(receiver, *other.m_state); }

private:
    friend class Worker;

    static ReplyState::Outcome failure(const Error &error) { return Reply<T>::outcomeOf(error); }

    PromisedState m_state{failure};
};

/// The values of all `replies` in their order, or the first error to arrive.
template <typename T>
Reply<QList<T>> whenAll(QObject *receiver, const QList<Reply<T>> &replies)
{
    if (replies.isEmpty())
        return QList<T>();
    const Promise<QList<T>> promise;
    const auto values = std::make_shared<QList<T>>(replies.size());
    const auto outstanding = std::make_shared<qsizetype>(replies.size());
    for (qsizetype i = 0; i < replies.size(); ++i) {
        replies[i].then(receiver, [=](const Result<T> &result) {
            if (!result)
                return promise.resolve(result.error());
            (*values)[i] = *result;
            if (--*outstanding == 0)
                promise.resolve(*values);
        });
    }
    return promise.reply();
}

} // namespace gpudesk
