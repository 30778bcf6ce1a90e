#pragma once

#include "core/base/Reply.h"
#include "core/base/Time.h"

namespace gpudesk {

/// A message of plain text. Nothing in it need be safe: whoever delivers it sees to that.
struct Letter
{
    QString key;       ///< The same for as long as it is the same message to the same person.
    QString recipient; ///< As the ledger names them. Empty for the lab's administrators.
    QString subject;
    QString body;
    Instant uselessAfter = Instant::max(); ///< A reminder is not sent after its event.
};

/// Takes letters, and sees that each is delivered once.
class Post
{
public:
    virtual ~Post() = default;

    /// Whether it knows where to deliver to them. Letters to others are dropped.
    virtual bool reaches(const QString & /*recipient*/) const { return true; }
    /// The reply comes when it is on disk. A letter whose key has been posted before is dropped, even after a restart.
    virtual Reply<> post(const Letter &letter) = 0;
    /// Takes back a letter that is no longer true, if it still waits.
    virtual Reply<> withdraw(const QString & /*key*/) { return Done(); }
    /// Whether a letter has been posted, and has yet to leave.
    virtual Reply<bool> isWaiting(const QString & /*key*/) { return false; }
};

} // namespace gpudesk
