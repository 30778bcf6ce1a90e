#include "tests/core/mail/MailTesting.h"

namespace gpudesk {
namespace {

const QString leastMail = "[mail]\nfrom = 'lab@example.edu'\nadmins = 'root@example.edu'\n";

TEST(MailKeys, ReadsEveryKey)
{
    const LabFile file = labFileWith(R"(
        [mail]
        address = "{user}@student.example.edu"
        from = "Pracownia GPU <lab@example.edu>"
        admins = ['"Last, First" <a@example.edu>; mailto:b@example.edu', "a@example.edu"]
        smtp = "mail.example.edu"
        login = "lab"
        password_file = "smtp-password"
        ca_file = "/etc/ca.pem"
        remind_before_start = "1h"
        remind_before_end = false
        [people."first.last"]
        email = "First Last <first@example.org>"
        logins = ["s1234"])");
    EXPECT_THAT(file.warnings, IsEmpty());
    ASSERT_TRUE(file.mail);
    EXPECT_EQ(file.mail->addressPattern, "{user}@student.example.edu");
    EXPECT_EQ(file.mail->senderName, "Pracownia GPU");
    EXPECT_EQ(file.mail->sender, "lab@example.edu");
    EXPECT_THAT(file.mail->administrators, ElementsAre("a@example.edu", "b@example.edu"));
    EXPECT_EQ(file.mail->smtp.toString(), "smtp://mail.example.edu:587");
    EXPECT_EQ(file.mail->passwordFile, "/etc/gpudesk/smtp-password");
    EXPECT_EQ(file.mail->caFile, "/etc/ca.pem");
    EXPECT_EQ(file.mail->beforeStart, 1h);
    EXPECT_EQ(file.mail->beforeEnd, 0s);
    EXPECT_EQ(file.lab.people["first.last"].email, "first@example.org");
    EXPECT_EQ(file.lab.personBehind("s1234"), "first.last");
}

TEST(MailKeys, CompletesTheRoute)
{
    EXPECT_EQ(mailSettingsOf(leastMail + "smtp = 'mail:465'").smtp.toString(), "smtps://mail:465");
    EXPECT_EQ(mailSettingsOf(leastMail + "smtp = 'SMTPS://mail'").smtp.toString(), "smtps://mail:465");
    EXPECT_EQ(mailSettingsOf(leastMail + "smtp = 'smtp://mail/'").smtp.authority(), "mail:25");
    EXPECT_EQ(mailSettingsOf(leastMail + "sendmail = true").sendmail, "/usr/sbin/sendmail");
    EXPECT_FALSE(labFileWith("").mail);
}

TEST(MailKeys, AMistakeWarnsADesktopAndStopsAServer)
{
    const QString sound = leastMail + "smtp = 'mail'\n";
    const QList<std::pair<QString, QString>> cases{
        {sound + "password = 'secret'", "lab.toml:6: Everybody in the lab may read this file"},
        {leastMail + "smtp = 'smtp://lab:secret@mail'", "without a user or password"},
        {leastMail + "smtp = 'https://mail'", "\"smtp\" must be like"},
        {leastMail, "needs either"},
        {sound + "sendmail = true", "needs either"},
        {leastMail + "sendmail = '/usr/sbin/sendmail -t'", "without options"},
        {"[mail]\nsendmail = true", "needs a sender"},
        {"[mail]\nsendmail = true\nfrom = \"a@b\\r\\nBcc: c@d\"", "needs an e-mail address"},
        {sound + "address = '%s@example.edu'", "{user}@example.edu"},
        {sound + "login = 'lab'\ntls = false", "never sent without TLS"},
        {sound + "password_file = 'file'", "needs a \"login\""},
        {sound + "remind_before_end = 15", "duration with its unit"},
        {sound + "remind_before_end = '8d'", "at most"},
        {"[people.a]\nemail = '-oQ/tmp@example.edu'", "needs an e-mail address"},
        {"[people.a]\nlogins = 'b, c'", "list of login names"},
        {"[people.first.last]\nemail = 'a@example.edu'", "into quotes"},
        {"[people.a]\nlogins = ['x']\n[people.b]\nlogins = ['x']", "also that of a"},
    };
    for (const auto &[toml, expected] : cases) {
        const LabFile file = labFileWith(toml);
        const QString mistake = file.mailMistake.value_or(Error()).message;
        EXPECT_THAT(mistake, AllOf(Says(expected), Not(Says("secret"))));
        EXPECT_THAT(file.warnings, Contains(mistake));
        EXPECT_FALSE(file.mail);
    }
}

TEST(MailKeys, WarnsOfAnUnknownKey)
{
    EXPECT_THAT(labFileWith(leastMail + "sendmail = true\nadress = 'x'\n[people.a]\nemial = 'a@b'").warnings,
                ElementsAre(Says("here is \"address\""), Says("here is \"email\"")));
}

} // namespace
} // namespace gpudesk
