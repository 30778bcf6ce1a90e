#include "core/lab/WatchKeys.h"

#include "core/base/Tr.h"

#include <QProcess>
#include <QRegularExpression>

namespace gpudesk {
namespace {

/// A duration, or "never", which people also write as `false` or "off".
std::optional<Seconds> readDurationOrNever(TomlSection &watch, const char *key, std::optional<Seconds> usual)
{
    const toml::node_type type = watch.typeOf(key);
    if (type == toml::node_type::none)
        return usual;
    if (type == toml::node_type::boolean && !watch.flag(key))
        return std::nullopt;
    if (type == toml::node_type::string && QStringList{"never", "off"}.contains(watch.text(key), Qt::CaseInsensitive))
        return std::nullopt;
    if (type != toml::node_type::string || !parseDuration(watch.text(key)))
        watch.fail(
            key,
            Tr::tr(R"("%1" must be "never", or a duration with its unit, in quotes: "90s", "5m" or "2h".)").arg(key));
    return watch.duration(key);
}

/// A list of words, or a line to split at its blanks.
QStringList readBanCommand(TomlSection &watch, const char *key)
{
    static const QRegularExpression shellSyntax("[|&;<>$`'{}]");
    const bool isLine = watch.typeOf(key) == toml::node_type::string;
    if (isLine && watch.text(key).contains(shellSyntax)) {
        watch.fail(key,
                   Tr::tr(R"(No shell reads "%1", and the login name is added at its end. Name a script, or write )"
                          R"(a list such as ["/usr/local/sbin/gpu-ban", "--add"].)")
                       .arg(key));
    }
    QStringList words = isLine ? QProcess::splitCommand(watch.text(key)) : watch.texts(key);
    if (!words.isEmpty() && words.first().isEmpty())
        watch.fail(key, Tr::tr(R"("%1" must start with a program.)").arg(key));
    return words;
}

QStringList readIgnoredUsers(TomlSection &watch)
{
    static const QRegularExpression separators("[,\\s]+");
    return watch.texts("ignore_users").join(' ').split(separators, Qt::SkipEmptyParts);
}

void checkIdleRelease(TomlSection &top, TomlSection &watch, WatchSettings &settings)
{
    if (!settings.idleGrace) {
        watch.fail(
            "release_idle_after",
            Tr::tr(R"(No booking is released without a warning, so "release_idle_after" needs an "idle_grace".)"));
    } else if (settings.releaseIdleAfter <= settings.idleGrace) {
        watch.fail("release_idle_after",
                   Tr::tr(R"("release_idle_after" must be longer than "idle_grace" (%1), when the holder is warned.)")
                       .arg(formatDuration(*settings.idleGrace)));
    } else if (!top.has("mail")) {
        watch.warn("release_idle_after",
                   Tr::tr(R"(Without [mail] nobody can be warned, so "release_idle_after" is ignored.)"));
        settings.releaseIdleAfter.reset();
    }
}

} // namespace

WatchSettings readWatch(TomlSection &top)
{
    WatchSettings settings;
    std::optional<TomlSection> watch = top.section("watch");
    if (!watch)
        return settings;
    for (const auto &[key, duration] : {std::pair{"unbooked_grace", &settings.unbookedGrace},
                                        {"unannounced_grace", &settings.unannouncedGrace},
                                        {"intrusion_grace", &settings.intrusionGrace},
                                        {"overrun_grace", &settings.overrunGrace},
                                        {"idle_grace", &settings.idleGrace},
                                        {"unattributed_grace", &settings.unattributedGrace},
                                        {"release_idle_after", &settings.releaseIdleAfter}})
        *duration = readDurationOrNever(*watch, key, *duration);
    settings.quietPeriod = watch->duration("quiet_period").value_or(settings.quietPeriod);
    settings.terminalMessages = watch->flag("terminal_messages");
    settings.ignoredUsers = readIgnoredUsers(*watch);
    settings.ignoredPrograms = watch->texts("ignore_programs");
    settings.onBan = readBanCommand(*watch, "on_ban");
    settings.onUnban = readBanCommand(*watch, "on_unban");
    watch->warnOfUnknownKeys();

    if (settings.quietPeriod > 12h)
        watch->fail("quiet_period", Tr::tr(R"("quiet_period" can be at most "12h".)"));
    if (settings.releaseIdleAfter)
        checkIdleRelease(top, *watch, settings);
    return settings;
}

} // namespace gpudesk
