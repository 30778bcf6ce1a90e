#include "tests/testlab/Testing.h"

#include "core/base/Files.h"
#include "core/lab/LabFile.h"

#include <QDir>
#include <QProcess>
#include <QTest>

void PrintTo(const QString &text, std::ostream *stream)
{
    *stream << '"' << text.toStdString() << '"';
}

void PrintTo(const QByteArray &bytes, std::ostream *stream)
{
    PrintTo(QString::fromUtf8(bytes.left(2000)), stream);
}

namespace gpudesk {

bool eventually(const std::function<bool()> &condition, Seconds limit)
{
    const QDeadlineTimer deadline(limit);
    while (!condition()) {
        if (deadline.hasExpired())
            return false;
        QTest::qWait(2);
    }
    return true;
}

Instant at(const char *time)
{
    return must(parseInstant(time, QTimeZone::utc(), testNow));
}

Lab labFrom(const QString &toml)
{
    return must(LabFile::parse(toml.toUtf8(), "lab.toml")).lab;
}

QString sourcePath(const QString &relative)
{
    return GPUDESK_SOURCE_DIR "/" + relative;
}

QString programPath(const QString &name)
{
    return QCoreApplication::applicationDirPath() + '/' + name;
}

QByteArray contentsOf(const QString &path)
{
    return must(readFile(path, 256));
}

void putFile(const QString &path, const QByteArray &contents)
{
    must(makeFolderFor(path));
    must(writeFile(path, contents));
    QFile::setPermissions(path, QFile::Permissions(0x7755));
}

QByteArray runTool(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished() || process.exitCode() != 0)
        throw std::runtime_error(program.toStdString() + " failed: " + process.readAllStandardError().toStdString());
    return process.readAllStandardOutput();
}

bool isProcessRunning(const QString &text)
{
    return std::ranges::any_of(QDir("/proc").entryList({"[0-9]*"}), [&](const QString &pid) {
        const Result<QByteArray> commandLine = readFile("/proc/" + pid + "/cmdline", 4);
        return commandLine && commandLine->contains(text.toUtf8());
    });
}

} // namespace gpudesk
