#include "tests/testlab/Testing.h"

#include <QFile>
#include <QHash>
#include <QTemporaryDir>

namespace gpudesk {
namespace {

struct GeneratedManuals : testing::Test
{
    QString generate(const QString &kind) const
    {
        putFile(folder.filePath(kind), runTool(programPath("gpudesk"), {"--generate", kind}));
        return folder.filePath(kind);
    }

    /// The words that a shell offers at the end of `line`, with "FILES" where it would list files.
    QStringList offered(const QString &shell, const QString &line) const
    {
        const QHash<QString, QString> drivers{
            {"bash", R"(compopt() { echo FILES; }; source "$1"; read -ra COMP_WORDS <<<"$2."
                        COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); COMP_WORDS[-1]=${COMP_WORDS[-1]%.}
                        _gpudesk; echo "${COMPREPLY[@]}")"},
            {"zsh", R"(_files() { echo FILES }; compadd() { shift; print -r -- ${(M)@:#$PREFIX*} }
                       words=("${(@s: :)2}"); CURRENT=$#words; PREFIX=$words[-1]; source $1)"},
            {"fish", R"(source $argv[2]; cd (dirname $argv[2]); touch FILES
                        complete -C $argv[3] | string replace -r '\t.*' '' | string match -v fish)"}};
        const QString output = runTool(shell, {"-c", drivers[shell] + "; true", shell, generate(shell), line});
        QFile::remove(folder.filePath(shell));
        return output.simplified().split(' ', Qt::SkipEmptyParts);
    }

    QTemporaryDir folder;
};

TEST_F(GeneratedManuals, CompleteCommandsOptionsAndFilesInEachShell)
{
    using testing::ElementsAre;
    for (const char *shell : {"bash", "zsh", "fish"}) {
        SCOPED_TRACE(shell);
        EXPECT_THAT(offered(shell, "gpudesk stat"), ElementsAre("status"));
        EXPECT_THAT(offered(shell, "gpudesk --demo job sto"), ElementsAre("stop"));
        EXPECT_THAT(offered(shell, "gpudesk bench --swe"), ElementsAre("--sweep"));
        EXPECT_THAT(offered(shell, "gpudesk bench --ssh-c"), ElementsAre("--ssh-config"));
        EXPECT_THAT(offered(shell, "gpudesk status --swe"), ElementsAre());
        EXPECT_THAT(offered(shell, "gpudesk --lab "), ElementsAre("FILES"));
        EXPECT_THAT(offered(shell, "gpudesk import "), ElementsAre("FILES"));
        EXPECT_THAT(offered(shell, "gpudesk book --title "), ElementsAre());
    }
}

TEST_F(GeneratedManuals, DescribeNestedCommandsWithTheirOptions)
{
    const QString page = QString(contentsOf(generate("man"))).remove("\\&").remove('\\');
    EXPECT_THAT(page, AllOf(Says(".SS job start\n"), Says("fB--ssh-configfR fIFILEfR\nAs ssh -F\n"),
                            Says("fBgpudesk doctorfR fIHOSTfR ["), Says("3 refused by a rule")));
}

} // namespace
} // namespace gpudesk
