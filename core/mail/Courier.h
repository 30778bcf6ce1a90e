#pragma once

#include "core/lab/Lab.h"
#include "core/mail/Message.h"

#include <atomic>

namespace gpudesk {

/// How an attempt to hand a message over has ended.
struct Delivery
{
    enum class Outcome {
        Accepted,
        Outage,   ///< No other message would fare better now.
        Deferred, ///< This one may be accepted later.
        Refused,  ///< This one never will be.
    };

    Outcome outcome = Outcome::Accepted;
    QString problem{}; ///< In sentences that are safe to print.
};

/// Hands messages to the lab's mail server, or to sendmail.
class Courier
{
public:
    /// For one message, from the connection to the verdict.
    static constexpr Seconds usualPatience = 2min;
    /// After stop(), for the verdict on a message that has gone out whole: without one it would go out again.
    static constexpr Seconds lastPatience = 3s;

    Courier(MailSettings settings, const Lab &lab, Seconds patience = usualPatience);

    /// It blocks, so it is not for the main thread.
    Delivery deliver(const Message &message) const;
    /// From any thread. The delivery under way, and each later one, fails within seconds.
    void stop() { m_isStopped = true; }

private:
    Delivery bySmtp(const Message &message) const;
    Delivery bySendmail(const Message &message) const;

    MailSettings m_settings;
    bool m_isOffline;
    Seconds m_patience;
    std::atomic_bool m_isStopped = false;
};

} // namespace gpudesk
