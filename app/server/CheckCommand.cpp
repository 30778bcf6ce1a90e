#include "app/server/ServerCommands.h"

#include "app/terminal/TerminalLogin.h"
#include "core/base/Json.h"
#include "core/client/WireLink.h"
#include "core/mail/TestMessage.h"
#include "core/protocol/Readings.h"
#include "core/server/DataFolder.h"
#include "core/server/HostDiagnosis.h"
#include "core/server/PolledHosts.h"
#include "core/server/ServerKey.h"

#include <QRegularExpression>

namespace gpudesk {
namespace {

/// Goes the server's own way to each host, and to the mail server.
class ServerCheck : public QObject
{
public:
    ServerCheck(ServerContext &context, LabFile file, ServerKey key)
        : QObject(&context), m_options(context.options()), m_clock(context.clock()), m_file(std::move(file)),
          m_key(std::move(key)), m_hosts(m_file.lab, m_clock, m_options.dataFolder, m_options.sshConfigFile),
          m_link(ServerAddress{std::nullopt, m_options.socket})
    {}

    Reply<Report> run()
    {
        return tryHosts(m_hosts.names())
            .andThen(this, [this](Done) { return wakeServer(); })
            .andThen(this, [this](bool isRunning) { return Result<Report>(report(isRunning)); });
    }

private:
    /// The keys behind a gateway show only once its own is trusted, so there may be several rounds.
    Reply<> tryHosts(const QStringList &hosts)
    {
        QList<Reply<HostSnapshot>> answers;
        for (const QString &host : hosts)
            answers << m_hosts.source().refresh(host);
        return whenAll(this, answers).andThen(this, [this, hosts](const QList<HostSnapshot> &) -> Reply<> {
            HostTrust &trust = m_hosts.shells().trust();
            QStringList waiting = hosts;
            waiting.removeIf([&](const QString &host) { return !trust.question(host); });
            for (const UnknownKey &key : keysToTrust(trust.questions(hosts))) {
                if (const Result<> trusted = trust.trust(key); !trusted)
                    return trusted;
            }
            waiting.removeIf([&](const QString &host) { return trust.question(host).has_value(); });
            return waiting.isEmpty() ? Done() : tryHosts(waiting);
        });
    }

    QList<UnknownKey> keysToTrust(QList<UnknownKey> keys) const
    {
        static const QRegularExpression separators("[\\s,]+");
        const QStringList named = m_options.own.value("--trust").split(separators, Qt::SkipEmptyParts);
        if (named.isEmpty() && !keys.isEmpty() && confirmKeys(keys))
            return keys;
        keys.removeIf([&](const UnknownKey &key) { return !named.contains(key.key.fingerprint()); });
        return keys;
    }

    /// A running server would otherwise notice only after minutes what has been mended. Tells whether there is one.
    Reply<bool> wakeServer()
    {
        QStringList hosts = m_hosts.names();
        hosts.removeIf([this](const QString &host) { return m_hosts.source().snapshot(host).state != HostState::Ok; });
        QList<Reply<QJsonObject>> answers{m_link.call("ping")};
        for (qsizetype first = 0; first < hosts.size(); first += protocol::mostHostsRead) {
            const QStringList some = hosts.mid(first, protocol::mostHostsRead);
            answers << m_link.call("hosts.retry", {{"hosts", QJsonArray::fromStringList(some)}});
        }
        return whenAll(this, answers).andAlways(this, [](const Result<QList<QJsonObject>> &all) -> Result<bool> {
            return bool(all);
        });
    }

    Report report(bool isRunning)
    {
        const Report key = reportOnKey();
        const Report hosts = reportOnHosts();
        const Report mail = reportOnMail();
        const QString running =
            isRunning ? Tr::tr("The server is running on %1.") : Tr::tr("No server is running on %1.");
        return {{{"key", key.json}, {"hosts", hosts.json["hosts"]}, {"mail", mail.json}, {"running", isRunning}},
                QStringList{key.text, hosts.text, mail.text + '\n' + running.arg(m_options.socket)}.join("\n\n"),
                hosts.failure ? hosts.failure : mail.failure};
    }

    Report reportOnKey()
    {
        QString text = Tr::tr("The server's key, for authorized_keys on each host:") + "\n\n" + m_key.authorizedLine();
        const bool jumps = std::ranges::any_of(m_hosts.names(), [this](const QString &host) {
            return m_hosts.shells().lastReport(host).value_or(ConnectionReport()).path.size() > 1;
        });
        if (jumps)
            text += "\n\n" + Tr::tr("The line for gateways:") + "\n\n" + m_key.authorizedLine(true);
        return {{{"public_key", QString::fromLatin1(m_key.publicKey.type + ' ' + m_key.publicKey.base64)},
                 {"fingerprint", m_key.publicKey.fingerprint()},
                 {"authorized_keys", m_key.authorizedLine()},
                 {"authorized_keys_gateway", m_key.authorizedLine(true)}},
                text};
    }

    Report reportOnHosts()
    {
        QList<HostDiagnosis> all;
        QList<QStringList> rows{Tr::tr("HOST|STATE| GPUS|CAUSE").split('|')};
        QMap<QString, QStringList> hostsByFix;
        int failures = 0;
        for (const QString &host : m_hosts.names()) {
            const HostDiagnosis &found =
                all.emplaceBack(HostDiagnosis::of(m_hosts.source().snapshot(host), m_hosts.shells().lastReport(host)));
            const QString gpus = found.state == HostState::Ok ? QString::number(found.gpus) : QString();
            rows.append({host, stateTitle(found.state), gpus, found.cause});
            if (!found.fix.isEmpty()) {
                hostsByFix[found.fix] << host;
                ++failures;
            }
        }
        Report said{{{"hosts", json::array(all, &HostDiagnosis::toJson)}}, formatTable(rows)};
        for (auto hosts = hostsByFix.cbegin(); hosts != hostsByFix.cend(); ++hosts)
            said.text += "\n\n" + Tr::tr("For %1: %2").arg(hosts->join(", "), hosts.key());
        if (failures > 0)
            said.failure = Error{"check-failed",
                                 Tr::tr("Hosts that the server cannot read: %1 of %2.").arg(failures).arg(all.size())};
        return said;
    }

    Report reportOnMail() const
    {
        const auto outcome = [](const char *state, const QString &text, const QStringList &recipients = {}) {
            return Report{{{"state", state}, {"message", text}, {"recipients", QJsonArray::fromStringList(recipients)}},
                          text};
        };
        if (!m_file.mail)
            return outcome("off", Tr::tr("The lab file has no [mail], so the server sends no e-mail."));
        if (m_options.own.contains("--no-mail"))
            return outcome("skipped", Tr::tr("No test e-mail was sent."));
        const Result<QStringList> sent = sendTestMessage(*m_file.mail, m_file.lab, m_clock.now());
        if (sent)
            return outcome("sent", Tr::tr("A test e-mail went to %1.").arg(sent->join(", ")), *sent);
        Report failed = outcome("failed", sent.error().message);
        failed.failure = Error{"check-failed", Tr::tr("The test e-mail was not sent.")};
        return failed;
    }

    const ServerOptions &m_options;
    const Clock &m_clock;
    LabFile m_file;
    ServerKey m_key;
    PolledHosts m_hosts;
    WireLink m_link;
};

} // namespace

Reply<Report> checkServer(ServerContext &context)
{
    const ServerOptions &options = context.options();
    const Result<LabFile> file = options.readLabFile();
    if (!file)
        return file.error();
    Console::note(file->warnings.join('\n'));
    const Result<> prepared = prepareDataFolder(options.dataFolder);
    const Result<ServerKey> key = prepared ? ServerKey::in(options.dataFolder) : prepared.error();
    if (!key)
        return key.error();
    return (new ServerCheck(context, *file, *key))->run();
}

} // namespace gpudesk
