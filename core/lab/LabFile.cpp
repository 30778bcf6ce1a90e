#include "core/lab/LabFile.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/lab/HostEntries.h"
#include "core/lab/MailKeys.h"
#include "core/lab/Notation.h"
#include "core/lab/SharedLabFile.h"
#include "core/lab/TomlSection.h"
#include "core/lab/WatchKeys.h"

#include <QFileInfo>
#include <QRegularExpression>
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

Seconds readWait(TomlSection &section, const char *key, Seconds usual)
{
    const Seconds wait = section.duration(key).value_or(usual);
    if (wait < 1s || wait > 1h)
        section.fail(key, Tr::tr(R"("%1" must be from "1s" to "1h".)").arg(key));
    return wait;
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
    lab.timeout = readWait(top, "timeout", lab.timeout);
    lab.pollInterval = readWait(top, "poll_interval", lab.pollInterval);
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
