#include "core/server/Directory.h"

#include "core/base/Tr.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>
#include <QTimer>

#include <pwd.h>

#include <array>

namespace gpudesk {
namespace {

/// Callers choose the names that are asked about, so there can be any number of them.
constexpr size_t mostLookupsKept = 20'000;

/// Callers' own accounts have threads of their own, and never wait behind the names in somebody's request.
QThreadPool &directoryThreads(bool forCallers)
{
    const auto make = [] { // Never destroyed: that would wait for a directory service that may never answer.
        auto *threads = new QThreadPool;
        threads->setMaxThreadCount(32);
        return threads;
    };
    static const std::array pools{make(), make()};
    return *pools[forCallers ? 0 : 1];
}

} // namespace

Directory::Directory(const Lab &lab) : Directory(lab, Accounts()) {}

Directory::Directory(const Lab &lab, Accounts accounts) : m_lab(lab), m_accounts(std::move(accounts)) {}

std::optional<QString> Directory::localNameOf(uid_t id)
{
    std::vector<char> buffer(1 << 16);
    passwd entry{};
    passwd *found = nullptr;
    getpwuid_r(id, &entry, buffer.data(), buffer.size(), &found);
    return found ? std::optional(QString::fromLocal8Bit(found->pw_name)) : std::nullopt;
}

Reply<Person> Directory::personWithId(uid_t id)
{
    const Error nameless{"unknown-user",
                         Tr::tr("The server's system has no name for the user id %1. Ask an administrator for an "
                                "account there.")
                             .arg(id),
                         Error::Kind::Refused};
    return lookUp(id, [id, nameless, accounts = m_accounts]() -> Result<Membership> {
        const std::optional<QString> name = accounts.nameOf(id);
        if (!name || !isLoginName(*name))
            return nameless;
        return Membership{*name, accounts.groupsOf(*name)};
    });
}

Reply<Person> Directory::personNamed(const QString &name)
{
    return lookUp(name, [name, accounts = m_accounts] { return Membership{name, accounts.groupsOf(name)}; });
}

Reply<Person> Directory::lookUp(const Key &key, const std::function<Result<Membership>()> &ask)
{
    auto found = m_lookups.find(key);
    if (found == m_lookups.end() || found->second.fresh.hasExpired()) {
        if (m_lookups.size() >= mostLookupsKept)
            std::erase_if(m_lookups, [](const auto &entry) { return !entry.second.fresh.isForever(); });
        found = m_lookups.insert_or_assign(key, Lookup{askAside(key, ask), QDeadlineTimer::Forever}).first;
    }
    return found->second.reply.andThen(this, [this](const Membership &member) -> Result<Person> {
        Person person = personIn(m_lab, member.name, member.groups);
        person.ban = m_bans ? m_bans(member.name) : std::nullopt;
        return person;
    });
}

Reply<Directory::Membership> Directory::askAside(const Key &key, const std::function<Result<Membership>()> &ask)
{
    using Outcome = std::optional<Result<Membership>>;
    const Promise<Membership> promise;
    auto *watcher = new QFutureWatcher<Outcome>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, key, watcher, promise] {
        const Result<Membership> member = *watcher->result();
        promise.resolve(member);
        // An account that is missing may be made in the next moment.
        m_lookups.insert_or_assign(key, Lookup{member, QDeadlineTimer(member ? m_accounts.memory : 1s)});
        watcher->deleteLater();
    });
    QTimer::singleShot(m_accounts.patience, watcher, [promise] {
        promise.resolve(Error{"directory-slow", Tr::tr("The server's directory of users does not answer. Try again "
                                                       "later, or tell an administrator.")});
    });

    const auto outcome = std::make_shared<QPromise<Outcome>>();
    outcome->start();
    watcher->setFuture(outcome->future());
    directoryThreads(std::holds_alternative<uid_t>(key)).start([outcome, ask] {
        outcome->addResult(Outcome(ask()));
        outcome->finish();
    });
    return promise.reply();
}

} // namespace gpudesk
