#include "core/lab/LabFile.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/lab/MailKeys.h"
#include "core/lab/Notation.h"
#include "core/lab/SchedulerKeys.h"
#include "core/lab/SharedLabFile.h"
#include "core/lab/TomlSection.h"
#include "core/lab/WatchKeys.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>
#include <QStringDecoder>
#include <QUrl>

#include <cmath>

namespace gpudesk {
namespace {

constexpr int labFileLimitMib = 1;

std::optional<Seconds> readDays(TomlSection &section, const char *key, double least)
{
    const std::optional<double> days = section.number(key, least, 3660);
    return days ? std::optional(Seconds(std::llround(*days * 86400))) : std::nullopt;
}

Role readRole(const QString &name, TomlSection &section)
{
    Role role{.name = name,
              .users = section.texts("users"),
              .groups = section.texts("groups"),
              .isDefault = section.flag("default"),
              .admin = section.flag("admin"),
              .classes = section.leniently([&] { return section.flag("classes"); }),
              .limits = {.maxLength = readDays(section, "max_days", 0.01),
                         .maxAhead = readDays(section, "max_ahead_days", 0),
                         .minGap = section.duration("min_gap"),
                         .maxHosts = section.wholeNumber("max_hosts", 1, mostHosts),
                         .maxHostShare = section.number("max_host_share", 0, 1)}};
    section.warnOfUnknownKeys();
    return role;
}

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

QTimeZone readTimeZone(TomlSection &top)
{
    const QString name = top.text("timezone");
    if (name.isEmpty())
        return QTimeZone::systemTimeZone();
    // Qt's constructor also takes any word for a POSIX rule, and so for UTC.
    // Its list lacks the older names, such as US/Eastern.
    const bool isOnFile = QFileInfo("/usr/share/zoneinfo/" + name).isFile() && !name.contains('.');
    if (isOnFile || QTimeZone::isTimeZoneIdAvailable(name.toUtf8()))
        return QTimeZone(name.toUtf8());
    QStringList zones;
    for (const QByteArray &id : QTimeZone::availableTimeZoneIds())
        zones << QString::fromUtf8(id);
    top.fail("timezone",
             Tr::tr(R"("%1" is not an IANA time zone. The nearest name is "%2".)").arg(name, nearestWord(name, zones)));
    return {};
}

std::optional<SshTarget> readGateway(TomlSection &top)
{
    const QString text = top.text("gateway");
    std::optional<SshTarget> gateway = SshTarget::parse(text);
    if (!gateway && !text.isEmpty()) {
        top.fail("gateway",
                 Tr::tr(R"("gateway" must be an ssh_config alias or [user@]host[:port], not "%1".)").arg(text));
    }
    return gateway;
}

std::optional<TensorHiveServer> readTensorHive(TomlSection &bookings)
{
    const QString certificate = bookings.text("certificate");
    if (!bookings.has("tensorhive"))
        return std::nullopt;
    // People paste the address of the page that they are on.
    const QUrl url = QUrl(bookings.text("tensorhive").trimmed(), QUrl::StrictMode)
                         .adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment | QUrl::StripTrailingSlash);
    if (!url.isValid() || url.host().isEmpty() || !url.userInfo().isEmpty()
        || (url.scheme() != "https" && url.scheme() != "http")) {
        bookings.fail("tensorhive", Tr::tr(R"("tensorhive" must be the address of its web app, such as )"
                                           R"("https://gpu.example.org/tensorhive/", without a user or password.)"));
    }
    const QString address = url.toString(QUrl::FullyEncoded);
    return TensorHiveServer{address.endsWith('/') ? address : address + '/', certificate};
}

std::optional<ServerAddress> readServer(TomlSection &bookings)
{
    if (!bookings.has("server"))
        return std::nullopt;
    const Result<ServerAddress> address = ServerAddress::parse(bookings.text("server"));
    if (!address)
        bookings.fail("server", address.error().message);
    else if (bookings.has("tensorhive"))
        bookings.fail("server", Tr::tr(R"(Bookings are kept in one place. Remove either "server" or "tensorhive".)"));
    return address ? std::optional(*address) : std::nullopt;
}

Lab readLab(TomlSection &top)
{
    Lab lab;
    lab.name = top.text("name");
    lab.timeZone = readTimeZone(top);
    lab.notice = top.text("notice");
    lab.contact = top.text("contact");
    lab.scratch = top.leniently([&] { return top.texts("scratch"); });
    lab.gateway = top.leniently([&] { return readGateway(top); });
    lab.offline = top.flag("offline");
    lab.timeout = top.duration("timeout").value_or(lab.timeout);
    if (lab.timeout < 1s || lab.timeout > 1h)
        top.fail("timeout", Tr::tr(R"("timeout" must be from "1s" to "1h".)"));
    lab.pollInterval = top.duration("poll_interval").value_or(lab.pollInterval);
    if (lab.pollInterval < 1s || lab.pollInterval > 1h)
        top.fail("poll_interval", Tr::tr(R"("poll_interval" must be from "1s" to "1h".)"));
    for (auto &[name, section] : top.namedSections("roles"))
        lab.roles << readRole(name, section);
    lab.hosts = readHosts(top);
    if (std::optional<TomlSection> bookings = top.section("bookings")) {
        lab.server = readServer(*bookings);
        lab.tensorHive = bookings->leniently([&] { return readTensorHive(*bookings); });
        bookings->warnOfUnknownKeys();
    }
    if (lab.hosts.isEmpty() && !lab.server)
        top.warn("hosts", Tr::tr("The file has no [[hosts]] entry, so the lab is this computer alone."));
    if (lab.hosts.isEmpty())
        lab.hosts = Lab::thisComputer().hosts;
    top.warnOfUnknownKeys({"mail", "people", "watch"});
    return lab;
}

void readMailKeys(TomlSection &top, const TomlFindings &findings, LabFile &file)
{
    const bool isSound = top.leniently([&] {
        file.mail = readMail(top, QFileInfo(findings.fileName).dir());
        file.lab.people = readPeople(top);
        return true;
    });
    if (!isSound) {
        file.mailMistake = Error::badFile(findings.warnings.last());
        file.mail.reset();
        file.lab.people.clear();
    }
}

/// UTF-8, from any Unicode encoding that an editor marks with a byte order mark, and with any line ends.
Result<QByteArray> toPlainUtf8(const QByteArray &contents, const QString &fileName)
{
    QStringDecoder decoder(QStringConverter::encodingForData(contents, u'#').value_or(QStringConverter::Utf8));
    QString text = decoder(contents);
    text.replace("\r\n", "\n").replace('\r', '\n');
    if (decoder.hasError() || text.contains(QChar::Null)) {
        const qsizetype line = text.left(std::max<qsizetype>(0, text.indexOf(QChar::ReplacementCharacter))).count('\n');
        return Error::badFile(Tr::tr("%1:%2: This is not UTF-8 text. Save the file with the encoding UTF-8.")
                                  .arg(fileName, QString::number(line + 1)));
    }
    return text.toUtf8();
}

/// toml++ 3.3 limits the nesting of values but not of keys, and overflows the stack on a.a.a.a…
Result<> checkDepthOfKeys(const QString &text, const QString &fileName)
{
    constexpr int mostParts = 32;
    static const QRegularExpression deepKey(
        QString(R"re((?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]++|\\.)*+"|'[^'\n]*+')[ \t]*+){%1})re").arg(mostParts));
    const qsizetype place = text.indexOf(deepKey);
    if (place < 0)
        return Done();
    return Error::badFile(
        Tr::tr("%1:%2: A name can have at most %3 parts between dots.")
            .arg(fileName, QString::number(text.left(place).count('\n') + 1), QString::number(mostParts)));
}

QString explainSyntaxError(const toml::parse_error &error, const QByteArray &contents)
{
    static const QRegularExpression curlyQuote("[“”„‘’]");
    const QString line = QString::fromUtf8(contents.split('\n').value(error.source().begin.line - 1));
    const QString fix = line.contains(curlyQuote)
                            ? Tr::tr("Replace the curly quotes with straight ones (\").")
                            : Tr::tr("Each line is key = value or a [heading], with text in double quotes.");
    return QString::fromUtf8(error.what()) + ". " + fix;
}

} // namespace

Result<LabFile> LabFile::read(const QString &path)
{
    const Result<QByteArray> contents = readFile(path, labFileLimitMib);
    return contents ? parse(*contents, path) : contents.error();
}

Result<LabFile> LabFile::parse(const QByteArray &contents, const QString &fileName)
{
    if (contents.size() > labFileLimitMib << 20) // A server's does not come through read().
        return Error::badFile(
            Tr::tr("%1 is over the limit of %2 MiB.").arg(fileName, QString::number(labFileLimitMib)));
    const Result<QByteArray> utf8 = toPlainUtf8(contents, fileName);
    if (!utf8)
        return utf8.error();
    if (const Result<> shallow = checkDepthOfKeys(QString::fromUtf8(*utf8), fileName); !shallow)
        return shallow.error();

    TomlFindings findings{
        fileName, {"offline", "timezone", "timeout", "poll_interval", "notice", "contact", "gateway"}, {}, {}};
    toml::table table;
    try {
        table = toml::parse(std::string_view(utf8->constData(), utf8->size()));
    } catch (const toml::parse_error &error) {
        return Error::badFile(findings.locate(error.source(), explainSyntaxError(error, *utf8)));
    }
    TomlSection top(table, findings);
    LabFile file{readLab(top), {}};
    readMailKeys(top, findings, file);
    file.watch = readWatch(top);
    if (findings.error)
        return Error::badFile(
            QStringList(QStringList{findings.error->message} + findings.warnings.mid(0, 3)).join('\n'));
    file.warnings = findings.warnings;
    file.sharedText = sharedPartOf(table);
    return file;
}

} // namespace gpudesk
