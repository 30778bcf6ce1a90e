#pragma once

#include "core/base/Reply.h"
#include "core/lab/Person.h"

#include <QDeadlineTimer>

#include <sys/types.h>

#include <map>

namespace gpudesk {

/// Who people are: their accounts and groups as the system knows them, their roles in the lab, and their bans.
/// The system is asked on other threads, so a directory service that is slow about one person delays nobody else.
class Directory : public QObject
{
public:
    /// Both may block, and are called on several threads at once.
    struct Accounts
    {
        std::function<std::optional<QString>(uid_t)> nameOf = localNameOf;
        std::function<QStringList(const QString &)> groupsOf = localGroupsOf;
        std::chrono::milliseconds patience = 8s;
        std::chrono::milliseconds memory = 60s; ///< A change of groups takes so long to count.
    };
    using Bans = std::function<std::optional<Ban>(const QString &user)>;

    explicit Directory(const Lab &lab);
    Directory(const Lab &lab, Accounts accounts);

    /// `bans` gives the one in force. It is asked for each request, on this thread, so it must answer from memory.
    void setBans(Bans bans) { m_bans = std::move(bans); }

    /// Fails with "unknown-user" for an id without a name, or with "directory-slow".
    Reply<Person> personWithId(uid_t id);
    /// Somebody without an account here has no groups.
    Reply<Person> personNamed(const QString &name);

    static std::optional<QString> localNameOf(uid_t id);

private:
    struct Membership
    {
        QString name;
        QStringList groups;
    };
    struct Lookup
    {
        Reply<Membership> reply;
        QDeadlineTimer fresh; ///< Forever while the system has not answered, so that each person blocks one thread.
    };
    using Key = std::variant<uid_t, QString>;

    Reply<Person> lookUp(const Key &key, const std::function<Result<Membership>()> &ask);
    Reply<Membership> askAside(const Key &key, const std::function<Result<Membership>()> &ask);

    const Lab &m_lab;
    Accounts m_accounts;
    Bans m_bans;
    std::map<Key, Lookup> m_lookups;
};

} // namespace gpudesk
