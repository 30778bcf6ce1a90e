#include "core/lab/HostEntries.h"

#include "core/base/Tr.h"
#include "core/lab/Notation.h"
#include "core/lab/SchedulerKeys.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace gpudesk {
namespace {

BookingPolicy readPolicy(TomlSection &section)
{
    static const QMap<QString, BookingPolicy> policies{{"", BookingPolicy::Optional},
                                                       {"optional", BookingPolicy::Optional},
                                                       {"recommended", BookingPolicy::Recommended},
                                                       {"required", BookingPolicy::Required},
                                                       {"closed", BookingPolicy::Closed}};
    const QString word = section.text("booking");
    if (!policies.contains(word.toLower())) {
        section.fail(
            "booking",
            Tr::tr(R"("booking" must be "required", "recommended", "optional" or "closed", not "%1".)").arg(word));
    }
    return policies.value(word.toLower());
}

/// One for each host of the entry, or none if it has no `ssh` key.
QList<SshTarget> readSshTargets(TomlSection &section, const QString &pattern, qsizetype hostCount)
{
    const Result<QStringList> texts = pattern.isEmpty() ? QStringList() : expandRanges(pattern);
    QList<SshTarget> targets;
    for (const QString &text : texts ? *texts : QStringList{pattern}) {
        const std::optional<SshTarget> target = SshTarget::parse(text);
        if (!target)
            section.fail("ssh",
                         Tr::tr(R"("ssh" must be an ssh_config alias or [user@]host[:port], not "%1".)").arg(text));
        targets << target.value_or(SshTarget());
    }
    if (targets.size() == 1 && hostCount > 1) {
        section.warn("ssh", Tr::tr(R"(All these hosts lead to one machine. Give "ssh" a range like that of "name".)"));
        targets.fill(targets.first(), hostCount);
    } else if (!targets.isEmpty() && targets.size() != hostCount) {
        section.fail("ssh", Tr::tr(R"(The ranges in "ssh" and in "name" must be of the same length.)"));
    }
    return targets;
}

/// People paste a .pub file or a line of ssh-keyscan, so a name may lead and a comment may follow.
QString readHostKey(TomlSection &section)
{
    static const QRegularExpression key(R"((?:^| )((?:ssh|ecdsa|sk)-\S+ AAAA[A-Za-z0-9+/]+=*)(?: |$))");
    const QString text = section.text("host_key").simplified();
    const QRegularExpressionMatch match = key.match(text);
    if (!text.isEmpty() && !match.hasMatch())
        section.fail("host_key", Tr::tr(R"("host_key" must be a public key, such as "ssh-ed25519 AAAAC3Nza…".)"));
    return match.captured(1);
}

QList<DeclaredGpu> readGpus(TomlSection &section)
{
    QList<DeclaredGpu> gpus;
    for (const QString &text : section.texts("gpus")) {
        if (const auto cards = parseDeclaredGpus(text); !cards)
            section.fail("gpus", cards.error().message);
        else if (gpus.size() + cards->size() > mostGpusInHost)
            section.fail("gpus", Tr::tr("A host can declare at most %1 GPUs.").arg(mostGpusInHost));
        else
            gpus += *cards;
    }
    return gpus;
}

HostEnvironment readEnvironment(const QString &name, TomlSection &section)
{
    HostEnvironment environment{name, {}, section.texts("setup")};
    for (const QString &words : section.texts("modules")) // People write them as they would after `module load`.
        environment.modules += words.simplified().split(' ', Qt::SkipEmptyParts);
    if (std::ranges::any_of(environment.modules, [](const QString &module) { return module.startsWith('-'); }))
        section.fail("modules", Tr::tr(R"("modules" takes names such as "cuda/11.8". Put options into "setup".)"));
    return environment;
}

QList<HostEnvironment> readAlternatives(TomlSection &host)
{
    QList<HostEnvironment> alternatives;
    for (auto &[name, section] : host.namedSections("environments")) {
        alternatives << readEnvironment(name, section);
        section.warnOfUnknownKeys();
    }
    return alternatives;
}

/// The hosts of one [[hosts]] entry, whose name may hold ranges.
QList<LabHost> readHostEntry(TomlSection &section)
{
    const std::optional<Scheduler> scheduler = section.leniently([&] { return readScheduler(section); });
    const LabHost entry{.name = section.text("name"),
                        .ssh = {},
                        .hostKey = readHostKey(section),
                        .booking = readPolicy(section),
                        .allow = section.texts("allow"),
                        .gpus = readGpus(section),
                        .software = section.textsByName("software"),
                        .group = section.text("group"),
                        .note = section.text("note"),
                        .storage = section.leniently([&] { return section.textsByName("storage"); }),
                        .environment = section.leniently([&] { return readEnvironment({}, section); }),
                        .alternatives = section.leniently([&] { return readAlternatives(section); }),
                        .gpuTool = section.text("gpu_tool"),
                        .scheduler = scheduler,
                        .submit = section.leniently([&] { return readSubmitOptions(section, scheduler); })};
    const QString sshPattern = section.text("ssh");
    section.warnOfUnknownKeys();
    if (!entry.allow.isEmpty() && entry.booking != BookingPolicy::Closed)
        section.warn("allow", Tr::tr(R"("allow" has no effect without booking = "closed".)"));

    if (entry.name.isEmpty())
        section.fail("name", Tr::tr(R"(This host has no name. Add a line such as name = "gpu1".)"));
    const Result<QStringList> names = expandHostNames(entry.name);
    if (!names) {
        section.fail("name", names.error().message);
        return {};
    }
    QList<LabHost> hosts;
    for (const QString &name : *names)
        hosts.emplaceBack(entry).name = name;
    const QList<SshTarget> targets = readSshTargets(section, sshPattern, hosts.size());
    for (qsizetype i = 0; i < std::min(hosts.size(), targets.size()); ++i)
        hosts[i].ssh = targets[i];
    return hosts;
}

} // namespace

QList<LabHost> readHosts(TomlSection &top)
{
    constexpr int mostEntriesAfterFault = 20; // Their warnings may explain it.
    int entriesAfterFault = 0;
    QList<LabHost> hosts;
    QSet<QString> names;
    for (TomlSection &section : top.sections("hosts")) {
        for (const LabHost &host : readHostEntry(section)) {
            if (names.contains(host.name.toLower()))
                section.fail("name", Tr::tr("The host %1 is listed twice. Remove one entry.").arg(host.name));
            names.insert(host.name.toLower());
            hosts << host;
        }
        if (hosts.size() > mostHosts)
            section.fail("name", Tr::tr("A lab can have at most %1 hosts.").arg(mostHosts));
        // A faulty entry adds no hosts, and yet its ranges take as long to expand.
        if (hosts.size() > mostHosts || (section.hasFailed() && ++entriesAfterFault > mostEntriesAfterFault))
            break;
    }
    return hosts;
}

} // namespace gpudesk
