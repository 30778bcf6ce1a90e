#include "core/booking/LoginList.h"
#include "tests/testlab/Testing.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace gpudesk {
namespace {

TEST(LoginList, ReadsAListAsPeoplePasteIt)
{
    for (const QString text : {
             "anna, s1234;180123",
             "\n anna\t\ts1234\u00a0180123 ,\r\n\r\n",
             "\ufeff\"anna\"\r\"s1234\"\r\"180123\"\ranna",
             "1. anna\n2) s1234\n- 180123",
             "Anna@uni.example s1234@uni.example\nmailto:180123@student.uni.example",
             "Nowak, Anna <anna@uni.example>; \"Vries, J.\" <s1234@uni.example>; jan de Vries <180123@uni.example>",
             "1\tAnna\tNowak\tanna@uni.example\n2\tŻaneta\tŁoś\ts1234@uni.example\n180123",
             "Parallel programming, 2027\n\nName;E-mail;User name\nNowak, A.;a@x;anna\n;;\nB;b@x;s1234\nC;c@x; 180123",
             "name,LOGIN\n\"Nowak,\nAnna\",anna\nB,s1234\nname,LOGIN\nC,180123\n",
         })
        EXPECT_EQ(must(LoginList::parse(text)).logins.join(' '), "anna s1234 180123") << qPrintable(text);
    EXPECT_EQ(must(LoginList::parse("login\nAnna")).logins, QStringList{"Anna"});
    EXPECT_TRUE(must(LoginList::parse(" \n")).logins.isEmpty());
}

TEST(LoginList, SaysWhatItHasMadeOfTheList)
{
    EXPECT_EQ(must(LoginList::parse("Login\nanna\nanna@uni.example\newa")).summary(),
              "2 logins · from the column \"Login\" · 1 cut at the @ · 1 repeat dropped");
}

TEST(LoginList, RefusesWhatItWouldHaveToGuess)
{
    const QList<std::pair<QString, QString>> cases{
        {"anna\nJan Kowalski", "Line 2: \"Jan\" looks like a name"},
        {"anna\n\n$(id)", "Line 3: \"$(id)\" is neither"},
        {"1.80123E+05", "is neither"},
        {"-rf", "is neither"},
        {"name;login\nAnna;anna\nJan;", "Line 3: there is nothing under \"login\""},
        {"login, anna, ewa", "Line 1: there is nothing under \"login\""},
        {QString(2 << 20, 'a'), "over the limit of 1 MiB"},
    };
    for (const auto &[text, cause] : cases)
        EXPECT_THAT(outcomeOf(LoginList::parse(text)), Says(cause));
}

TEST(LoginList, ReadsFilesInTheEncodingsOfSpreadsheets)
{
    const QTemporaryDir folder;
    const auto read = [path = folder.filePath("students.csv")](const QByteArray &bytes) {
        putFile(path, bytes);
        return LoginList::read(path);
    };
    QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
    EXPECT_EQ(must(read(utf16(QString("name\tlogin\r\nŁoś\tzlos\r\n")))).logins, QStringList{"zlos"});
    EXPECT_EQ(must(read("name;login\r\n\xA3o\x9C;zlos\r\n")).logins, QStringList{"zlos"});
    EXPECT_THAT(outcomeOf(read("\n")), Says("lists nobody"));
    EXPECT_THAT(outcomeOf(read("Jan")), AllOf(Says("bad-file"), Says("students.csv: Line 1")));
}

} // namespace
} // namespace gpudesk
