#pragma once

#include "core/base/Result.h"
#include "core/base/Tr.h"

#include <QObject>
#include <QPointer>

#include <functional>
#include <memory>
#include <optional>
#include <type_traits>
#include <vector>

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
    using Handler = std::function<void(const Result<T> &)>;

    /// A reply that is known already.
    Reply(T value) : Reply(Result<T>(std::move(value))) {}
    Reply(Error error) : Reply(Result<T>(std::move(error))) {}
    Reply(Result<T> result) : Reply() { m_state->resolve(std::move(result)); }

    void then(QObject *receiver, Handler handler) const
    {
        if (m_state->result)
            m_state->deliver(receiver, std::move(handler));
        else
            m_state->waiting.emplace_back(receiver, std::move(handler));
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
        then(receiver, [promise, receiver, step = std::move(step)](const Result<T> &result) {
            if constexpr (std::is_same_v<Outcome, Result<Next>>)
                promise.resolve(step(result));
            else
                step(result).then(receiver, [promise](const Result<Next> &outcome) { promise.resolve(outcome); });
        });
        return promise.reply();
    }

private:
    friend class Promise<T>;

    struct State
    {
        void resolve(Result<T> outcome)
        {
            if (result)
                return;
            result = std::make_shared<const Result<T>>(std::move(outcome));
            for (auto &[receiver, handler] : std::exchange(waiting, {}))
                deliver(receiver, std::move(handler));
        }

        void deliver(QObject *receiver, Handler handler) const
        {
            if (receiver) {
                QMetaObject::invokeMethod(
                    receiver, [handler = std::move(handler), outcome = result] { handler(*outcome); },
                    Qt::QueuedConnection);
            }
        }

        std::shared_ptr<const Result<T>> result;
        std::vector<std::pair<QPointer<QObject>, Handler>> waiting;
    };

    Reply() = default;

    std::shared_ptr<State> m_state = std::make_shared<State>();
};

/// The producing end of a Reply. The first result counts. If every copy dies unresolved, the reply is "cancelled".
template <typename T = Done>
class Promise
{
public:
    Reply<T> reply() const { return m_keeper->reply; }
    void resolve(Result<T> result) const { m_keeper->reply.m_state->resolve(std::move(result)); }

private:
    struct Keeper
    {
        ~Keeper()
        {
            if (!reply.m_state->result)
                reply.m_state->resolve(Error{"cancelled", Tr::tr("The work was cancelled.")});
        }

        Reply<T> reply;
    };

    std::shared_ptr<Keeper> m_keeper = std::make_shared<Keeper>();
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
