#include "core/exchange/HostsConfig.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/exchange/Cells.h"
#include "core/exchange/Decoding.h"
#include "core/exchange/HostMatching.h"
#include "core/exchange/Ini.h"
#include "core/lab/Notation.h"

namespace gpudesk {
namespace {

Error badValue(const IniValue &value, const QString &expected)
{
    QString message =
        Tr::tr("Line %1: \"%2\" is not %3.").arg(QString::number(value.line), excerptOf(value.text), expected);
    if (value.text.contains('#') || value.text.contains(';'))
        message += ' ' + Tr::tr("A comment needs a line of its own.");
    return Error::badFile(message);
}

/// "gpu1", "gpu1:2222" or "[fd00::1]:2222"
QString addressOf(const SshTarget &target)
{
    return SshTarget{target.host, {}, target.port}.toString();
}

Result<SshTarget> targetFrom(const IniValue &host, const IniSection &section, const QString &portKey)
{
    std::optional<SshTarget> target = SshTarget::parse(addressOf({host.text, {}, 0}));
    if (!target || target->host != host.text)
        return badValue(host, Tr::tr("a host's name or address"));
    const IniValue port = section.value(portKey, {0, QString::number(usualSshPort)});
    const quint16 number = port.text.toUShort();
    if (number == 0)
        return badValue(port, Tr::tr("a port from 1 to 65535"));
    target->port = number == usualSshPort ? 0 : number;
    return *target;
}

Result<SshTarget> hostFromSection(const IniSection &section)
{
    // Without this, each section of main_config.ini, which lies beside it, would pass for a host.
    if (!section.has("user")) {
        return Error::badFile(
            Tr::tr("Line %1: [%2] has no \"user\", as each host in TensorHive's hosts_config.ini has.")
                .arg(QString::number(section.line), excerptOf(section.name)));
    }
    return targetFrom({section.line, section.name}, section, "port");
}

Result<std::optional<SshTarget>> gatewayFromSection(const IniSection &section)
{
    static const QStringList yes{"yes", "on", "true", "1"};
    static const QStringList no{"no", "off", "false", "0"};
    const IniValue enabled = section.value("enabled", {0, no.first()});
    if (no.contains(enabled.text, Qt::CaseInsensitive))
        return std::optional<SshTarget>();
    if (!yes.contains(enabled.text, Qt::CaseInsensitive))
        return badValue(enabled, Tr::tr("yes or no"));
    if (!section.has("proxy_host"))
        return Error::badFile(Tr::tr("Line %1: the proxy is enabled, but has no \"proxy_host\".").arg(enabled.line));
    const Result<SshTarget> target = targetFrom(section.value("proxy_host"), section, "proxy_port");
    if (!target)
        return target.error();
    return std::optional(*target);
}

void addGateway(HostsImport &outcome, const SshTarget &gateway, const Lab &lab)
{
    const QString &own = outcome.setup.gateway;
    const std::optional<SshTarget> present = own.isEmpty() ? lab.gateway : SshTarget::parse(own);
    if (!present) {
        outcome.setup.gateway = outcome.addedGateway = addressOf(gateway);
    } else if (addressOf(*present) != addressOf(gateway)) {
        outcome.notes
            << Tr::tr("The gateway stays %1. TensorHive's is %2.").arg(addressOf(*present), addressOf(gateway));
    }
}

} // namespace

Error HostsImport::notInTheDemo()
{
    return Error::badArguments(Tr::tr("The demo takes no further hosts. Start gpudesk without --demo."));
}

Result<HostsConfig> HostsConfig::read(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, largestMib);
    if (!bytes)
        return bytes.error();
    const Result<QString> text = decodeText(*bytes);
    Result<HostsConfig> config = text ? parse(*text) : Error::badFile(Tr::tr("It is not text. Save it as UTF-8."));
    if (!config)
        return cannotImport(path, config.error().message);
    return config;
}

Result<HostsConfig> HostsConfig::parse(const QString &text)
{
    const Result<QList<IniSection>> sections = parseIni(text);
    if (!sections)
        return sections.error();
    HostsConfig config;
    for (const IniSection &section : *sections) {
        if (section.name == "proxy_tunneling") {
            const Result<std::optional<SshTarget>> proxy = gatewayFromSection(section);
            if (!proxy)
                return proxy.error();
            config.gateway = *proxy;
        } else if (const Result<SshTarget> host = hostFromSection(section)) {
            config.hosts << *host;
        } else {
            return host.error();
        }
    }
    if (config.hosts.isEmpty())
        return Error::badFile(Tr::tr("It lists no host. Lines that start with # are comments."));
    if (config.hosts.size() > mostHosts)
        return Error::badFile(Tr::tr("A lab can have at most %1 hosts.").arg(mostHosts));
    return config;
}

Result<HostsImport> HostsConfig::addedTo(const Setup &setup, const Lab &lab) const
{
    HostsImport outcome{setup};
    for (const SshTarget &host : hosts) {
        if (const LabHost *known = hostAt(lab, host.host, host.port == 0 ? usualSshPort : host.port))
            outcome.existing << known->name;
        else if (!setup.hosts.contains(addressOf(host)))
            outcome.added << addressOf(host);
    }
    outcome.setup.hosts += outcome.added;
    if (gateway)
        addGateway(outcome, *gateway, lab);
    if (!outcome.added.isEmpty())
        outcome.notes << Tr::tr("You log in as yourself: TensorHive's own account is not taken over.");
    if (const Result<> checked = outcome.setup.check(); !checked)
        return checked.error();
    return outcome;
}

/// No text needs escaping: an SshTarget has neither quotes nor backslashes.
Result<QString> HostsConfig::toLabFileText() const
{
    Setup setup;
    std::ranges::transform(hosts, std::back_inserter(setup.hosts), addressOf);
    const Result<Lab> lab = setup.appliedTo({});
    if (!lab)
        return lab.error();

    QStringList paragraphs;
    if (gateway)
        paragraphs << QString("gateway = \"%1\"").arg(addressOf(*gateway));
    for (const LabHost &host : lab->hosts) {
        paragraphs << QString("[[hosts]]\nname = \"%1\"").arg(host.name);
        if (host.ssh)
            paragraphs.last() += QString("\nssh = \"%1\"").arg(addressOf(*host.ssh));
    }
    return paragraphs.join("\n\n");
}

} // namespace gpudesk
