#include "core/lab/LabFile.h"
#include "tests/testlab/Testing.h"

namespace gpudesk {
namespace {

Result<LabFile> withWatchKeys(const QByteArray &lines, const QByteArray &mail = {})
{
    return LabFile::parse("[watch]\n" + lines + "\n[[hosts]]\nname = \"gpu1\"\n" + mail, "lab.toml");
}

const QByteArray someMailKeys = "[mail]\nfrom = \"gpus@example.org\"\nsendmail = \"/bin/true\"\n";

TEST(WatchKeys, AreReadAsPeopleWriteThem)
{
    const LabFile file = must(withWatchKeys(R"(
        unbooked_grace = "0s"
        unannounced_grace = "Never"
        unattributed_grace = false
        idle_grace = "1.5 h"
        release_idle_after = "3h"
        terminal_messages = true
        ignore_users = "ollama, boinc"
        on_ban = 'sudo "/opt/lab tools/ban" --add'
        on_unban = ["/opt/unban", "$HOME"])",
                                            someMailKeys));
    const WatchSettings &watch = file.watch;
    EXPECT_EQ(watch.unbookedGrace, 0s);
    EXPECT_FALSE(watch.unannouncedGrace);
    EXPECT_FALSE(watch.unattributedGrace);
    EXPECT_EQ(watch.intrusionGrace, WatchSettings().intrusionGrace);
    EXPECT_EQ(watch.idleGrace, 90min);
    EXPECT_EQ(watch.releaseIdleAfter, 3h);
    EXPECT_TRUE(watch.terminalMessages);
    EXPECT_EQ(watch.ignoredUsers, (QStringList{"ollama", "boinc"}));
    EXPECT_EQ(watch.onBan, (QStringList{"sudo", "/opt/lab tools/ban", "--add"}));
    EXPECT_EQ(watch.onUnban, (QStringList{"/opt/unban", "$HOME"}));
}

TEST(WatchKeys, MistakesNameTheirLineAndTheFix)
{
    const QList<std::pair<QByteArray, QString>> cases{
        {"idle_grace = 30", "with its unit"},
        {"idle_grace = true", "with its unit"},
        {R"(overrun_grace = "-5m")", "with its unit"},
        {R"(quiet_period = "2d")", "at most"},
        {R"(release_idle_after = "1h")", "longer than \"idle_grace\" (1 h)"},
        {"release_idle_after = \"2h\"\nidle_grace = \"never\"", "without a warning"},
        {R"(on_ban = "echo $USER >> /etc/banned")", "No shell"},
        {R"(on_ban = "ban {user}")", "added at its end"},
        {R"(on_unban = [""])", "start with a program"},
        {R"(terminal_messages = "yes")", "true or false"}};
    for (const auto &[lines, fix] : cases)
        EXPECT_THAT(outcomeOf(withWatchKeys(lines)), AllOf(Says("lab.toml:2:"), Says(fix)));
    EXPECT_THAT(must(withWatchKeys(R"(idle_grce = "2h")")).warnings, Contains(Says("\"idle_grace\"")));
}

TEST(WatchKeys, NothingIsReleasedWhereNobodyCanBeWarned)
{
    const LabFile file = must(withWatchKeys(R"(release_idle_after = "3h")"));
    EXPECT_FALSE(file.watch.releaseIdleAfter);
    EXPECT_THAT(file.warnings, Contains(Says("Without [mail]")));
}

} // namespace
} // namespace gpudesk
