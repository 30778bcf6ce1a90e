#include "app/terminal/Console.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QJsonDocument>

#include <unistd.h>

#include <csignal>
#include <cstdio>

namespace gpudesk {
namespace {

bool writeLines(FILE *stream, const QString &text)
{
    QByteArray bytes;
    for (const QString &line : text.split('\n'))
        bytes += printable(line).toUtf8() + '\n';
    return std::fwrite(bytes.constData(), bytes.size(), 1, stream) == 1 && std::fflush(stream) == 0;
}

int exitStatusOf(const Error &error)
{
    if (error.kind == Error::Kind::Failed)
        return 1;
    return error.kind == Error::Kind::BadInput ? 2 : 3;
}

} // namespace

int Console::conclude(const Result<Report> &report) const
{
    Report said = report ? *report : Report{{}, {}, report.error()};
    if (said.failure)
        said.json["error"] = QJsonObject{{"code", said.failure->code}, {"message", said.failure->message}};

    const QString output = m_json ? QString::fromUtf8(QJsonDocument(said.json).toJson()).trimmed() : said.text;
    if (!output.isEmpty() && !writeLines(stdout, output)) {
        if (errno != EPIPE)
            note(Tr::tr("%1: cannot write the output: %2.").arg(m_program, qt_error_string(errno)));
        return 1;
    }
    if (!said.failure)
        return 0;
    const Error &error = *said.failure;
    note(error.kind == Error::Kind::Refused ? Tr::tr("%1: refused (%2): %3").arg(m_program, error.code, error.message)
                                            : m_program + ": " + error.message);
    return exitStatusOf(error);
}

void Console::note(const QString &text)
{
    if (!text.isEmpty())
        writeLines(stderr, text);
}

bool Console::canAsk()
{
    return isatty(STDIN_FILENO) && isatty(STDERR_FILENO);
}

Result<QString> Console::readLine()
{
    // The rest of a typed line must not answer the next question. That of a pipe may have no end.
    const bool isTyped = isatty(STDIN_FILENO);
    QByteArray line;
    for (int byte = std::getchar(); byte != EOF && byte != '\n'; byte = std::getchar()) {
        if (line.size() <= longestLine + 1) // One is for a carriage return.
            line += static_cast<char>(byte);
        else if (!isTyped)
            break;
    }
    if (line.endsWith('\r'))
        line.chop(1);
    if (line.size() > longestLine)
        return Error::badArguments(Tr::tr("A password or an answer can have at most %1 bytes.").arg(longestLine));
    return QString::fromUtf8(line);
}

bool Console::confirm(const QString &question)
{
    if (!canAsk())
        return false;
    note(question + ' ' + Tr::tr("(yes/no)"));
    // The event loop stands still meanwhile, so a handler of ours would leave Ctrl-C without effect.
    const auto handler = std::signal(SIGINT, SIG_DFL);
    const Result<QString> line = readLine();
    std::signal(SIGINT, handler);
    if (!line) {
        note(line.error().message);
        return false;
    }
    const QString answer = line->trimmed().toLower();
    return !answer.isEmpty() && (Tr::tr("yes").startsWith(answer) || QString("yes").startsWith(answer));
}

QString formatTable(const QList<QStringList> &rows)
{
    const QStringList &headings = rows.first();
    QList<qsizetype> widths(headings.size());
    for (const QStringList &row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], row[i].size());
    }
    QStringList lines;
    for (const QStringList &row : rows) {
        QString line;
        for (qsizetype i = 0; i < row.size(); ++i) {
            const QString cell = printable(row[i]);
            line +=
                (headings[i].startsWith(' ') ? cell.rightJustified(widths[i]) : cell.leftJustified(widths[i])) + "  ";
        }
        while (line.endsWith(' '))
            line.chop(1);
        lines << line;
    }
    return lines.join('\n');
}

QString tableText(const Table &table)
{
    QList<QStringList> lines{{}};
    for (const Table::Column &column : table.columns)
        lines.first() << (column.kind == Table::Column::Kind::Number ? " " : "") + column.title.toUpper();
    for (const Table::Row &row : table.rows)
        lines << row.cells;
    return QStringList{table.title, table.rows.isEmpty() ? QString() : '\n' + formatTable(lines) + '\n',
                       table.notes.join('\n')}
        .join('\n');
}

} // namespace gpudesk
