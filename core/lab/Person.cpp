#include "core/lab/Person.h"

#include "core/base/Tr.h"

#include <QRegularExpression>

#include <grp.h>
#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <vector>

namespace gpudesk {
namespace {

/// Room for the entry of a directory group with tens of thousands of members.
constexpr size_t accountEntryBytes = 1 << 20;

bool sharesAny(const QStringList &some, const QStringList &others)
{
    return std::ranges::any_of(some, [&](const QString &name) { return others.contains(name); });
}

template <typename T>
std::optional<T> higherLimit(const std::optional<T> &a, const std::optional<T> &b)
{
    return a && b ? std::max(a, b) : std::nullopt;
}

Limits moreGenerous(const Limits &a, const Limits &b)
{
    return {.maxLength = higherLimit(a.maxLength, b.maxLength),
            .maxAhead = higherLimit(a.maxAhead, b.maxAhead),
            .minGap = std::min(a.minGap, b.minGap), // An absent gap sorts first.
            .maxHosts = higherLimit(a.maxHosts, b.maxHosts),
            .maxHostShare = higherLimit(a.maxHostShare, b.maxHostShare)};
}

} // namespace

QString Ban::describe(const QTimeZone &zone) const
{
    const QString until = formatInstant(period.end, zone);
    if (reason.isEmpty()) // Only they and administrators are told.
        return Tr::tr("%1 is banned until %2.").arg(user, until);
    return Tr::tr("%1 is banned until %2, for this reason: “%3”.").arg(user, until, reason);
}

bool Person::mayUse(const LabHost &host) const
{
    return host.booking != BookingPolicy::Closed || host.allow.contains(name) || sharesAny(groups, host.allow);
}

Person personIn(const Lab &lab, const QString &name, const QStringList &groups)
{
    QList<Role> roles;
    std::ranges::copy_if(lab.roles, std::back_inserter(roles),
                         [&](const Role &role) { return role.users.contains(name) || sharesAny(groups, role.groups); });
    if (roles.isEmpty())
        std::ranges::copy_if(lab.roles, std::back_inserter(roles), &Role::isDefault);

    Person person;
    person.name = name;
    person.groups = groups;
    person.otherLogins = lab.people.value(name).otherLogins;
    for (const Role &role : std::as_const(roles)) {
        person.limits = person.roles.isEmpty() ? role.limits : moreGenerous(person.limits, role.limits);
        person.admin = person.admin || role.admin;
        person.classes = person.classes || role.classes;
        person.roles << role.name;
    }
    return person;
}

bool isLoginName(const QString &name)
{
    static const QRegularExpression pattern(QRegularExpression::anchoredPattern(R"((?!-)[^\s\p{C}]{1,64})"));
    return pattern.match(name).hasMatch();
}

QString localUserName()
{
    std::vector<char> buffer(accountEntryBytes);
    passwd entry{};
    passwd *found = nullptr;
    getpwuid_r(geteuid(), &entry, buffer.data(), buffer.size(), &found);
    return found ? QString::fromLocal8Bit(found->pw_name) : QString::number(geteuid());
}

QStringList localGroupsOf(const QString &user)
{
    const QByteArray name = user.toLocal8Bit();
    std::vector<char> buffer(accountEntryBytes);
    passwd account{};
    passwd *foundAccount = nullptr;
    getpwnam_r(name.constData(), &account, buffer.data(), buffer.size(), &foundAccount);
    if (!foundAccount)
        return {};

    int count = 0;
    std::vector<gid_t> ids;
    while (getgrouplist(name.constData(), account.pw_gid, ids.data(), &count) < 0)
        ids.resize(count);

    QStringList groups;
    for (const gid_t id : ids) {
        group entry{};
        group *found = nullptr;
        getgrgid_r(id, &entry, buffer.data(), buffer.size(), &found);
        if (found)
            groups << QString::fromLocal8Bit(found->gr_name);
    }
    return groups;
}

} // namespace gpudesk
