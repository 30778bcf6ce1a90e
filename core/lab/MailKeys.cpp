#include "core/lab/MailKeys.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QRegularExpression>

namespace gpudesk {
namespace {

struct Mailbox
{
    QString name;
    QString address;
};

/// People paste addresses from their mail program: "Name <a@b>" or "mailto:a@b".
Mailbox checkMailbox(TomlSection &section, const char *key, const QString &text)
{
    static const QRegularExpression named(R"re(^"?([^<>]*?)"?\s*<([^<>]*)>$)re");
    static const QRegularExpression link("^mailto:");
    const QRegularExpressionMatch match = named.match(text);
    QString address = match.hasMatch() ? match.captured(2).trimmed() : text;
    if (!isMailAddress(address.remove(link))) {
        section.fail(
            key,
            Tr::tr(R"("%1" needs an e-mail address such as "name@example.edu", not "%2".)").arg(key, printable(text)));
    }
    return {match.captured(1), address};
}

QStringList readAdministrators(TomlSection &mail)
{
    static const QRegularExpression separator(R"([,;](?=(?:[^"]*"[^"]*")*[^"]*$))"); // Outside quotes.
    QStringList addresses;
    for (const QString &line : mail.texts("admins")) {
        for (const QString &text : line.split(separator, Qt::SkipEmptyParts))
            addresses << checkMailbox(mail, "admins", text.trimmed()).address;
    }
    addresses.removeDuplicates();
    if (addresses.isEmpty())
        mail.warn("admins", Tr::tr(R"([mail] has no "admins", so administrators get no e-mail.)"));
    return addresses;
}

QString readAddressPattern(TomlSection &mail)
{
    QString pattern = mail.text("address");
    const bool isSound = pattern.contains(MailSettings::userMark)
                         && isMailAddress(QString(pattern).replace(MailSettings::userMark, "a"));
    if (!pattern.isEmpty() && !isSound) {
        mail.fail(
            "address",
            Tr::tr(R"("address" must be a pattern such as "{user}@example.edu", not "%1".)").arg(printable(pattern)));
    }
    return pattern;
}

QUrl readSmtpUrl(TomlSection &mail, bool logsIn)
{
    constexpr int relayPort = 25;
    constexpr int tlsPort = 465;
    constexpr int submissionPort = 587;
    const QString text = mail.text("smtp");
    const QString scheme = text.endsWith(':' + QString::number(tlsPort)) ? "smtps://" : "smtp://";
    QUrl url = QUrl(text.contains("://") ? text : scheme + text, QUrl::StrictMode).adjusted(QUrl::StripTrailingSlash);
    const bool isBare = url.userInfo().isEmpty() && url.path().size() <= 1 && !url.hasQuery() && !url.hasFragment();
    if (!url.isValid() || url.host().isEmpty() || !isBare || (url.scheme() != "smtp" && url.scheme() != "smtps")) {
        mail.fail("smtp", Tr::tr(R"("smtp" must be like "smtp://mail.example.edu:587" or "smtps://mail.example.edu", )"
                                 "without a user or password."));
    }
    url.setPort(url.port(url.scheme() == "smtps" ? tlsPort : (logsIn ? submissionPort : relayPort)));
    return url;
}

QString readMailPath(TomlSection &mail, const char *key, const QDir &folder)
{
    const QString path = mail.text(key);
    return path.isEmpty() ? path : folder.absoluteFilePath(path);
}

QString readSendmail(TomlSection &mail, const QDir &folder)
{
    if (mail.typeOf("sendmail") == toml::node_type::boolean)
        return mail.flag("sendmail") ? "/usr/sbin/sendmail" : "";
    if (mail.text("sendmail").contains(" -"))
        mail.fail("sendmail", Tr::tr(R"("sendmail" must be true or the path of the program, without options.)"));
    return readMailPath(mail, "sendmail", folder);
}

void readRoute(TomlSection &mail, const QDir &folder, MailSettings &settings)
{
    settings.sendmail = readSendmail(mail, folder);
    settings.login = mail.text("login");
    settings.passwordFile = readMailPath(mail, "password_file", folder);
    settings.caFile = readMailPath(mail, "ca_file", folder);
    settings.usesTls = !mail.has("tls") || mail.flag("tls");
    if (mail.has("smtp") == !settings.sendmail.isEmpty())
        mail.fail("smtp", Tr::tr(R"([mail] needs either smtp = "smtp://mail.example.edu:587" or sendmail = true.)"));
    if (mail.has("smtp"))
        settings.smtp = readSmtpUrl(mail, !settings.login.isEmpty());
    if (!settings.usesTls && !settings.login.isEmpty())
        mail.fail("tls", Tr::tr(R"(A password is never sent without TLS. Remove either "tls" or "login".)"));
    if (!settings.passwordFile.isEmpty() && settings.login.isEmpty())
        mail.fail("password_file", Tr::tr(R"("password_file" needs a "login" to go with it.)"));
}

Seconds readLeadTime(TomlSection &mail, const char *key, Seconds usual)
{
    if (mail.typeOf(key) == toml::node_type::boolean)
        return mail.flag(key) ? usual : 0s;
    const Seconds lead = mail.duration(key).value_or(usual);
    if (lead > std::chrono::days(7))
        mail.fail(key, Tr::tr(R"("%1" must be at most "7d".)").arg(key));
    return lead;
}

PersonEntry readPersonEntry(TomlSection &person)
{
    const QString email = person.text("email");
    PersonEntry entry{email.isEmpty() ? email : checkMailbox(person, "email", email).address, person.texts("logins")};
    static const QRegularExpression login(QRegularExpression::anchoredPattern(R"([^\s,;]+)"));
    if (!std::ranges::all_of(entry.otherLogins, [](const QString &name) { return login.match(name).hasMatch(); }))
        person.fail("logins", Tr::tr(R"("logins" must be a list of login names, such as ["one", "two"].)"));
    for (const QByteArray &key : person.keys()) {
        // On a copy, because a key that has been asked for no longer counts as unknown.
        if (TomlSection(person).typeOf(key.constData()) == toml::node_type::table)
            person.fail(key.constData(), Tr::tr(R"(Put a name with a dot into quotes: [people."first.last"].)"));
    }
    return entry;
}

} // namespace

std::optional<MailSettings> readMail(TomlSection &top, const QDir &folder)
{
    std::optional<TomlSection> mail = top.section("mail");
    if (!mail)
        return std::nullopt;
    if (mail->keys().contains("password")) {
        mail->fail("password", Tr::tr(R"(Everybody in the lab may read this file. Move the password into the systemd )"
                                      R"(credential smtp-password, or into a file that "password_file" names.)"));
    }
    MailSettings settings;
    readRoute(*mail, folder, settings);
    if (!mail->has("from"))
        mail->fail("from", Tr::tr(R"([mail] needs a sender. Add a line such as from = "gpu-lab@example.edu".)"));
    const Mailbox sender = checkMailbox(*mail, "from", mail->text("from"));
    settings.sender = sender.address;
    settings.senderName = sender.name;
    settings.addressPattern = readAddressPattern(*mail);
    settings.administrators = readAdministrators(*mail);
    settings.beforeStart = readLeadTime(*mail, "remind_before_start", settings.beforeStart);
    settings.beforeEnd = readLeadTime(*mail, "remind_before_end", settings.beforeEnd);
    mail->warnOfUnknownKeys();
    return settings;
}

QMap<QString, PersonEntry> readPeople(TomlSection &top)
{
    QMap<QString, PersonEntry> people;
    QHash<QString, QString> owners;
    QList<std::pair<QString, TomlSection>> sections = top.namedSections("people");
    for (const auto &entry : sections)
        owners.insert(entry.first, entry.first);
    for (auto &[name, section] : sections) {
        people.insert(name, readPersonEntry(section));
        for (const QString &login : std::as_const(people[name].otherLogins)) {
            if (const QString owner = owners.value(login, name); owner != name)
                section.fail("logins",
                             Tr::tr("The login %1 is also that of %2. Remove it from one.").arg(login, owner));
            owners.insert(login, name);
        }
        section.warnOfUnknownKeys();
    }
    return people;
}

} // namespace gpudesk
