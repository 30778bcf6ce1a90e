#include "core/base/Csv.h"

#include <QLocale>
#include <QRegularExpression>

#include <optional>

namespace gpudesk {
namespace {

/// Further cells of a record are dropped, so that a line of a million commas takes no memory.
constexpr qsizetype mostCsvColumns = 256;

/// Also true of a text that looks guarded already, so that taking one apostrophe off is always right.
bool needsGuard(const QString &text)
{
    static const QRegularExpression formula(R"(^'*(?:\s*[=+@\-＝＋＠－]|[\t\r]))",
                                            QRegularExpression::UseUnicodePropertiesOption);
    return text.contains(formula);
}

QString csvCell(const QJsonValue &value)
{
    static const QRegularExpression needsQuotes(R"([",;\t\r\n])");

    if (value.isBool())
        return value.toBool() ? "true" : "false";
    if (value.isDouble()) {
        const qint64 whole = value.toInteger();
        return whole != 0 ? QString::number(whole)
                          : QString::number(value.toDouble(), 'g', QLocale::FloatingPointShortest);
    }
    QString text = value.isArray() ? value.toVariant().toStringList().join(' ') : value.toString();
    if (needsGuard(text))
        text.prepend('\'');
    return text.contains(needsQuotes) || text != text.trimmed() ? '"' + text.replace('"', R"("")") + '"' : text;
}

class CsvScanner
{
public:
    CsvScanner(QStringView text, QChar separator) : m_text(text), m_separator(separator) {}

    bool atEnd() const { return m_position >= m_text.size(); }

    CsvRecord readRecord()
    {
        CsvRecord record{m_line, {}};
        do {
            const QString cell = readCell();
            if (record.cells.size() < mostCsvColumns)
                record.cells << (cell.startsWith('\'') && needsGuard(cell) ? cell.mid(1) : cell);
        } while (skip(m_separator));
        skip('\r');
        skip('\n');
        ++m_line;
        return record;
    }

private:
    bool isAt(qsizetype position, QChar character) const
    {
        return position < m_text.size() && m_text[position] == character;
    }

    bool endsCell(qsizetype position) const
    {
        return position >= m_text.size() || isAt(position, m_separator) || isAt(position, '\r') || isAt(position, '\n');
    }

    qsizetype afterBlanks(qsizetype position) const
    {
        while (!endsCell(position) && m_text[position].isSpace())
            ++position;
        return position;
    }

    bool skip(QChar character)
    {
        const bool isThere = isAt(m_position, character);
        m_position += isThere ? 1 : 0;
        return isThere;
    }

    QString readCell()
    {
        const qsizetype start = m_position = afterBlanks(m_position);
        if (const std::optional<QString> quoted = isAt(start, '"') ? readQuoted() : std::nullopt)
            return *quoted;
        while (!endsCell(m_position))
            ++m_position;
        return m_text.sliced(start, m_position - start).trimmed().toString();
    }

    /// Nothing unless the closing quote ends a cell: a stray one must not swallow the lines that follow.
    std::optional<QString> readQuoted()
    {
        qsizetype closing = m_text.indexOf('"', m_position + 1);
        while (closing >= 0 && isAt(closing + 1, '"'))
            closing = m_text.indexOf('"', closing + 2);
        if (closing < 0 || !endsCell(afterBlanks(closing + 1)))
            return std::nullopt;
        QString cell = m_text.sliced(m_position + 1, closing - m_position - 1).toString();
        m_position = afterBlanks(closing + 1);
        m_line += static_cast<int>(cell.count('\n') + cell.count('\r') - cell.count(u"\r\n"));
        return cell.replace(R"("")", "\"");
    }

    QStringView m_text;
    QChar m_separator;
    qsizetype m_position = 0;
    int m_line = 1;
};

} // namespace

QByteArray formatCsv(const QStringList &columns, const QList<QJsonObject> &rows)
{
    QString csv = columns.join(',') + "\r\n";
    for (const QJsonObject &row : rows) {
        QStringList cells;
        for (const QString &column : columns)
            cells << csvCell(row.value(column));
        csv += cells.join(',') + "\r\n";
    }
    return csv.toUtf8();
}

QList<CsvRecord> parseCsv(QStringView text, QChar separator, qsizetype most)
{
    QList<CsvRecord> records;
    for (CsvScanner scanner(text, separator); !scanner.atEnd() && records.size() < most;) {
        const CsvRecord record = scanner.readRecord();
        if (!record.cells.join(QString()).trimmed().isEmpty())
            records << record;
    }
    return records;
}

} // namespace gpudesk
