#pragma once

#include "core/lab/Lab.h"

#include <QJsonObject>

namespace gpudesk {

/// All in a lab file that decides where the user's secrets go, or what runs under their name.
class LabTerms
{
public:
    static LabTerms of(const Lab &lab);
    static LabTerms fromJson(const QJsonObject &object);
    QJsonObject toJson() const;

    /// Lines such as `setup = "source /opt/env.sh"`, in which no character is hidden.
    QStringList forAllHosts;
    QMap<QString, QStringList> byHost;

    bool operator==(const LabTerms &) const = default;
};

/// The terms of a server's lab file, held against those that the user has agreed to.
class Approval
{
public:
    Approval() = default;
    Approval(LabTerms offered, LabTerms approved) : m_offered(std::move(offered)), m_approved(std::move(approved)) {}

    const LabTerms &offered() const { return m_offered; }
    bool isPending() const { return !unapprovedHosts().isEmpty(); }
    /// Whether what applies to all hosts, the user's own too, is as it was approved.
    bool coversAllHostsTerms() const { return m_offered.forAllHosts == m_approved.forAllHosts; }
    QStringList unapprovedHosts() const;

    /// Names exactly the offered terms.
    QString digest() const;
    /// What is new or changed, as plain text. A + marks a line that has come, and a - one that has gone.
    QString changes() const;
    /// What approving means, in a few sentences.
    static QString explanation();

private:
    LabTerms m_offered;
    LabTerms m_approved;
};

} // namespace gpudesk
