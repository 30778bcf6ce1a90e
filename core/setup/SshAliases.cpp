#include "core/setup/SshAliases.h"

#include "core/base/Files.h"
#include "core/lab/Lab.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QSet>

#include <glob.h>

namespace gpudesk {
namespace {

/// As OpenSSH finds those of a user's Include: relative to ~/.ssh.
QStringList includedFiles(const QString &pattern)
{
    const QString path = pattern.startsWith("~/") ? QDir::home().filePath(pattern.mid(2))
                                                  : QDir(QDir::home().filePath(".ssh")).filePath(pattern);
    QStringList files;
    glob_t matches{};
    if (glob(QFile::encodeName(path).constData(), 0, nullptr, &matches) == 0) {
        for (std::size_t i = 0; i < matches.gl_pathc; ++i)
            files << QFile::decodeName(matches.gl_pathv[i]);
    }
    globfree(&matches);
    return files;
}

void collectAliases(const QString &file, QSet<QString> &visited, QStringList &aliases, int depth = 0)
{
    static const QRegularExpression directive(R"(^\x{FEFF}?[ \t]*(host|include)[ \t=]+(.*?)(?:[ \t]#.*)?$)",
                                              QRegularExpression::CaseInsensitiveOption
                                                  | QRegularExpression::MultilineOption);
    constexpr int limitMib = 16;
    constexpr int deepestInclude = 16; // OpenSSH's own limit.
    const QString identity = QFileInfo(file).canonicalFilePath();
    if (depth > deepestInclude || visited.contains(identity) || !QFileInfo(file).isFile())
        return;
    visited << identity;

    const Result<QByteArray> contents = readFile(file, limitMib);
    const QString text = contents ? QString::fromUtf8(*contents) : QString();
    for (const QRegularExpressionMatch &line : directive.globalMatch(text)) {
        const bool isInclude = line.captured(1).toLower() == "include";
        for (const QString &word : QProcess::splitCommand(line.captured(2))) {
            for (const QString &included : isInclude ? includedFiles(word) : QStringList())
                collectAliases(included, visited, aliases, depth + 1);
            if (const std::optional<SshTarget> plain = SshTarget::parse(word);
                !isInclude && plain && plain->host == word)
                aliases << word;
        }
    }
}

} // namespace

QStringList sshAliasesIn(const QString &configFile)
{
    QSet<QString> visited;
    QStringList aliases;
    collectAliases(configFile.isEmpty() ? QDir::home().filePath(".ssh/config") : configFile, visited, aliases);
    aliases.removeDuplicates();
    return aliases;
}

} // namespace gpudesk
