#include "core/client/Approval.h"

#include "core/base/Tr.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace gpudesk {
namespace {

/// A line break, an escape or a change of direction could hide a command from its reader.
QString spelledOut(const QString &text)
{
    QString spelled;
    for (const QChar character : text) {
        if (character == '"' || character == '\\')
            spelled += QString('\\') + character;
        else if (character == '\n')
            spelled += "\\n";
        else if (character.isPrint() && (character == ' ' || !character.isSpace()))
            spelled += character;
        else
            spelled += QString("\\u%1").arg(int(character.unicode()), 4, 16, QChar('0'));
    }
    return '"' + spelled + '"';
}

QStringList termLines(const QString &key, const QStringList &values)
{
    QStringList lines;
    for (const QString &value : values) {
        if (!value.isEmpty())
            lines << key + " = " + spelledOut(value);
    }
    return lines;
}

QStringList environmentLines(const QString &prefix, const HostEnvironment &environment)
{
    return termLines(prefix + "modules", environment.modules) + termLines(prefix + "setup", environment.setup);
}

QStringList hostTermLines(const LabHost &host)
{
    QStringList lines = termLines("ssh", {host.ssh ? host.ssh->toString() : QString()})
                        + termLines("host_key", {host.hostKey}) + termLines("gpu_tool", {host.gpuTool})
                        + termLines("scheduler", {host.scheduler ? schedulerCode(*host.scheduler) : QString()})
                        + termLines("submit", host.submit) + termLines("storage", host.storage.keys())
                        + environmentLines({}, host.environment);
    for (const HostEnvironment &alternative : host.alternatives)
        lines += environmentLines("environments." + spelledOut(alternative.name) + '.', alternative);
    return lines;
}

/// All of `now`, since the order of setup lines counts, after what has gone.
QStringList markedLines(const QStringList &before, const QStringList &now)
{
    QStringList gone = before;
    QStringList marked;
    for (const QString &line : now)
        marked << (gone.removeOne(line) ? "    " : "  + ") + line;
    for (QString &line : gone)
        line.prepend("  - ");
    return gone + marked;
}

} // namespace

LabTerms LabTerms::of(const Lab &lab)
{
    LabTerms terms;
    terms.forAllHosts =
        termLines("gateway", {lab.gateway ? lab.gateway->toString() : QString()}) + termLines("scratch", lab.scratch);
    for (const LabHost &host : lab.hosts)
        terms.byHost.insert(host.name, hostTermLines(host));
    return terms;
}

LabTerms LabTerms::fromJson(const QJsonObject &object)
{
    LabTerms terms{object["all_hosts"].toVariant().toStringList(), {}};
    const QJsonObject hosts = object["hosts"].toObject();
    for (auto host = hosts.begin(); host != hosts.end(); ++host)
        terms.byHost.insert(host.key(), host->toVariant().toStringList());
    return terms;
}

QJsonObject LabTerms::toJson() const
{
    QJsonObject hosts;
    for (auto host = byHost.begin(); host != byHost.end(); ++host)
        hosts[host.key()] = QJsonArray::fromStringList(*host);
    return {{"all_hosts", QJsonArray::fromStringList(forAllHosts)}, {"hosts", hosts}};
}

QStringList Approval::unapprovedHosts() const
{
    QStringList hosts = m_offered.byHost.keys();
    hosts.removeIf([this](const QString &host) {
        return coversAllHostsTerms() && m_approved.byHost.contains(host)
               && m_approved.byHost[host] == m_offered.byHost[host];
    });
    return hosts;
}

QString Approval::digest() const
{
    constexpr int digits = 32; // Too many for a server to find two files that share them.
    const QByteArray terms = QJsonDocument(m_offered.toJson()).toJson(QJsonDocument::Compact);
    return QString::fromLatin1(QCryptographicHash::hash(terms, QCryptographicHash::Sha256).toHex().left(digits));
}

QString Approval::changes() const
{
    // The desktops of a room come as one paragraph.
    QMap<std::pair<bool, QStringList>, QStringList> alike;
    for (auto host = m_offered.byHost.begin(); host != m_offered.byHost.end(); ++host) {
        const bool isKnown = m_approved.byHost.contains(host.key());
        const QStringList before = m_approved.byHost.value(host.key());
        if (!isKnown || before != *host)
            alike[{isKnown, markedLines(before, *host)}] << host.key();
    }
    QStringList paragraphs;
    const auto add = [&](const QString &heading, const QStringList &lines) {
        paragraphs << QStringList(QStringList{heading} + lines).join('\n');
    };
    if (!coversAllHostsTerms())
        add(Tr::tr("For all hosts:"), markedLines(m_approved.forAllHosts, m_offered.forAllHosts));
    for (auto hosts = alike.cbegin(); hosts != alike.cend(); ++hosts)
        add((hosts.key().first ? Tr::tr("Changed: %1") : Tr::tr("New: %1")).arg(hosts->join(", ")), hosts.key().second);
    return paragraphs.join("\n\n");
}

QString Approval::explanation()
{
    return Tr::tr("Once you approve, gpudesk may log in to these hosts with your key or password, and runs the listed "
                  "commands there as you. The calendar and the readings work either way.");
}

} // namespace gpudesk
