#include "tests/app/CommandsFixture.h"

#include <QRegularExpression>

namespace gpudesk {
namespace {

struct SpokenLanguage : Commands
{
    /// What `bookings` says of an empty ledger, with only these of the locale's variables set.
    QString emptyListUnder(const QStringList &variables, const QString &options = {}) const
    {
        const std::unique_ptr<QProcess> process = prepare("bookings " + options);
        QProcessEnvironment environment = process->processEnvironment();
        for (const char *name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"})
            environment.remove(name);
        for (const QString &variable : variables)
            environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
        process->setProcessEnvironment(environment);
        process->start();
        return finish(*process).output.trimmed();
    }

    /// Of this command and of all below it.
    QStringList helpLeftInEnglish(const QString &command) const
    {
        static const QRegularExpression described(R"(^  (\S*).*  (\S.*)$)");
        const QStringList polish = QString(run(command + " --help --language pl").output).split('\n');
        QStringList left;
        bool listsCommands = false;
        for (const QString &line : QString(run(command + " --help").output).split('\n')) {
            listsCommands = listsCommands || line == "Subcommands:";
            const QRegularExpressionMatch match = described.match(line);
            if (!match.hasMatch())
                continue;
            if (polish.contains(line))
                left << command + ": " + match.captured(2);
            if (listsCommands && !match.captured(1).isEmpty())
                left << helpLeftInEnglish(command + ' ' + match.captured(1));
        }
        return left;
    }

    const QString inEnglish = "No bookings.";
    const QString inPolish = "Brak rezerwacji.";
};

TEST_F(SpokenLanguage, FollowsTheSystem)
{
    EXPECT_EQ(emptyListUnder({}), inEnglish);
    EXPECT_EQ(emptyListUnder({"LANG=pl_PL.UTF-8"}), inPolish);
    EXPECT_EQ(emptyListUnder({"LANG=de_DE.UTF-8"}), inEnglish);
    EXPECT_EQ(emptyListUnder({"LANG=en_GB.UTF-8", "LC_MESSAGES=pl"}), inPolish);
    EXPECT_EQ(emptyListUnder({"LC_MESSAGES=pl_PL", "LC_ALL=en_US.UTF-8"}), inEnglish);
    EXPECT_EQ(emptyListUnder({"LANG=en_US.UTF-8", "LANGUAGE=uk:pl:en"}), inPolish);
    EXPECT_EQ(emptyListUnder({"LC_ALL=C", "LANGUAGE=pl"}), inEnglish);
}

TEST_F(SpokenLanguage, PutsTheOptionBeforeTheSettingAndThatBeforeTheSystem)
{
    ASSERT_TRUE(QDir(data.path()).mkpath("state"));
    putFile(data.filePath("state/settings.ini"), "[General]\nlanguage=pl\n");
    EXPECT_EQ(emptyListUnder({"LANG=en_US.UTF-8"}), inPolish);
    EXPECT_EQ(emptyListUnder({"LANG=pl_PL.UTF-8"}, "--language en"), inEnglish);
    EXPECT_EQ(emptyListUnder({"LANG=en_US.UTF-8"}, "--language=system"), inEnglish);
    EXPECT_EQ(json("bookings --language klingon").failure(), "2 bad-arguments");
}

TEST_F(SpokenLanguage, ReachesAllHelpAndTheParsersErrors)
{
    EXPECT_THAT(QString(run("book --help --language pl").output), Says("Użycie: gpudesk book [OPCJE] HOST"));
    EXPECT_EQ(helpLeftInEnglish({}).join('\n'), "");
    EXPECT_THAT(QString(run("book gpu3 --language pl").errors), Says("Trzeba podać --gpus"));
    EXPECT_THAT(QString(run("bookings %2 --language pl").errors), Says("Nieoczekiwany argument: %2"));
}

TEST_F(SpokenLanguage, LeavesWhatProgramsReadAsItIs)
{
    const QString book = "book gpu3 --gpus 0,1 --from 2099-01-12T09:00 --for 1,5h --title Test --language pl";
    ASSERT_EQ(json(book).status, 0);
    EXPECT_EQ(json(book).failure(), "3 overlap");
    EXPECT_EQ(json("bookings --language pl").output, json("bookings").output);
    EXPECT_THAT(QString(json("inventory --demo --language pl").output), Says(R"("booking": "required")"));

    static const QRegularExpression timeOfWriting("DTSTAMP:\\w+");
    for (const QString command : {"export out.csv", "export out.ics", "results h100 --export run.csv"}) {
        const auto writtenIn = [&](const char *language) {
            EXPECT_EQ(run(command + " --language " + language).status, 0) << command.toStdString();
            QFile file(data.filePath(command.section(' ', -1)));
            EXPECT_TRUE(file.open(QFile::ReadOnly));
            const QString text = QString(file.readAll()).remove(timeOfWriting);
            file.remove();
            return text;
        };
        EXPECT_EQ(writtenIn("pl"), writtenIn("en"));
    }
}

} // namespace
} // namespace gpudesk
