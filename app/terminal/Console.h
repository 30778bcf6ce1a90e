#pragma once

#include "core/base/Result.h"
#include "core/base/Table.h"

#include <QJsonObject>
#include <QStringList>

namespace gpudesk {

/// What a command has to say: once for scripts, once for people.
struct Report
{
    QJsonObject json;
    QString text;
    std::optional<Error> failure{}; ///< What went wrong although there is something to report.
};

/// Standard output carries the report and nothing else. All other words go to standard error.
class Console
{
public:
    /// In bytes, of what readLine() takes. No password is longer.
    static constexpr int longestLine = 1024;

    explicit Console(bool json, const char *program = "gpudesk") : m_json(json), m_program(program) {}

    /// Returns the exit status.
    int conclude(const Result<Report> &report) const;

    static void note(const QString &text);
    static bool canAsk();
    /// From standard input, without its end. It waits, and leaves what was typed ahead for the next question.
    static Result<QString> readLine();
    /// False without asking where there is no terminal.
    static bool confirm(const QString &question);

private:
    bool m_json;
    QString m_program;
};

/// Rows as columns of text. A column whose heading starts with a blank is aligned to the right.
QString formatTable(const QList<QStringList> &rows);
/// Its title, its columns and its notes.
QString tableText(const Table &table);

} // namespace gpudesk
