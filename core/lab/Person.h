#pragma once

#include "core/lab/Lab.h"

namespace gpudesk {

/// An administrator's word that somebody may neither book nor run benchmarks.
struct Ban
{
    static constexpr int longestReason = 500;

    QString user;
    QString reason;
    Interval period; ///< Lifting a ban ends it at that moment.
    QString imposedBy{};
    QString liftedBy{}; ///< Empty unless it was ended early.

    /// Who, until when and why, in a sentence.
    QString describe(const QTimeZone &zone) const;

    bool operator==(const Ban &) const = default;
};

/// Somebody as the lab's rules see them.
struct Person
{
    QString name;
    QStringList groups;
    QStringList roles;
    Limits limits;
    bool admin = false;
    bool classes = false;
    std::optional<Ban> ban{};  ///< The one in force.
    QStringList otherLogins{}; ///< See PersonEntry.

    bool mayUse(const LabHost &host) const;
};

/// Gives a person their roles. Of several, the most generous counts, limit by limit.
Person personIn(const Lab &lab, const QString &name, const QStringList &groups);

/// Whether a system could have such an account or group. No tool takes it for an option, or for two names.
bool isLoginName(const QString &name);
/// The account that this program runs under.
QString localUserName();
/// The user's Unix groups on this computer. It may block on a directory service.
QStringList localGroupsOf(const QString &user);

} // namespace gpudesk
