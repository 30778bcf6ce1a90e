#include "core/compare/Latex.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <algorithm>

namespace gpudesk {
namespace {

// A table must fit the page of the article class, which has the smallest in common use: 345 by 550 points.
constexpr int linesPerPage = 44;
constexpr int charactersPerLine = 85;
/// A column of text that is any wider gets this width, and wraps.
constexpr int widestColumn = 18;
/// A longer word may be broken anywhere, since TeX would let it run into the next column.
constexpr int longestWord = 14;
/// A compiler's log must not fill the page.
constexpr int longestNote = 600;

using LatexKind = Table::Column::Kind;

/// Whether LaTeX's standard encodings, T1 and TS1, print it as it is.
bool isInLatexFonts(char32_t code)
{
    static const std::u32string lacking = U"ĦħĸĿŀŉŦŧſ";
    static const std::u32string further = U"–—‘’‚“”„…€™";
    const bool isLatin = (code >= U' ' && code <= U'~') || (code >= U'¡' && code <= U'ſ');
    return isLatin ? lacking.find(code) == std::u32string::npos : further.find(code) != std::u32string::npos;
}

QString latexCharacter(char32_t code)
{
    static const QHash<char32_t, QString> commands{{U'\\', R"(\textbackslash{})"},
                                                   {U'~', R"(\textasciitilde{})"},
                                                   {U'^', R"(\textasciicircum{})"},
                                                   {U'<', R"(\textless{})"},
                                                   {U'>', R"(\textgreater{})"},
                                                   {U'|', R"(\textbar{})"},
                                                   {U'"', R"(\textquotedbl{})"},
                                                   {U'`', R"(\textasciigrave{})"},
                                                   {U'\'', R"(\textquotesingle{})"},
                                                   {U'×', R"($\times$)"},
                                                   {U'µ', R"($\mu$)"},
                                                   {U'·', R"($\cdot$)"}};
    const QString character = QString::fromUcs4(&code, 1);
    if (commands.contains(code))
        return commands.value(code);
    if (QStringView(u"&%_#${}").contains(character))
        return '\\' + character;
    if (code == U'[' || code == U']' || code == U'*') // At the start of a row, they would belong to the \\ before it.
        return '{' + character + '}';
    if (isInLatexFonts(code))
        return character;
    return QString("{[}U+%1{]}").arg(QString::number(code, 16).toUpper().rightJustified(4, '0'));
}

/// Lines of a tabular that belong on one page.
struct LatexBlock
{
    QString heading; ///< Of its problem, or empty.
    QString rows;
    qsizetype height = 0;
};

class LatexTable
{
public:
    explicit LatexTable(const Table &table) : m_table(table)
    {
        for (qsizetype i = 0; i < table.columns.size(); ++i) {
            if (table.columns[i].kind == LatexKind::Text || table.columns[i].kind == LatexKind::Number)
                m_shown << i;
        }
    }

    /// Each a float. The notes follow the last row.
    QStringList pages() const
    {
        QList<LatexBlock> blocks;
        for (const Table::Row &row : m_table.rows)
            blocks << blockOf(row);
        for (const QString &note : m_table.notes) {
            const QString rule = blocks.size() == m_table.rows.size() ? "\\hline\n" : "";
            blocks.append({{}, rule + across(note, R"(\scriptsize\strut)"), heightOf(note)});
        }

        QStringList floats;
        QString body;
        QString heading;
        qsizetype height = 0;
        for (const LatexBlock &block : std::as_const(blocks)) {
            if (height > 0 && height + block.height > linesPerPage) {
                floats << floatOf(std::exchange(body, {}) + "\\hline\n", floats.size());
                heading.clear();
                height = 0;
            }
            if (!block.heading.isEmpty() && block.heading != std::exchange(heading, block.heading)) {
                body += across(heading, R"(\rule{0pt}{3ex}\bfseries)");
                height += 1 + heightOf(heading) / 2;
            }
            body += block.rows;
            height += block.height;
        }
        return floats << floatOf(body, floats.size());
    }

private:
    static qsizetype heightOf(const QString &sentences)
    {
        return std::min<qsizetype>(sentences.size(), longestNote) / charactersPerLine + 1;
    }

    bool wraps(qsizetype column) const
    {
        return m_table.columns[column].kind == LatexKind::Text
               && std::ranges::any_of(m_table.rows,
                                      [&](const Table::Row &row) { return row.cells[column].size() > widestColumn; });
    }

    /// It takes no width, or the last column would get all the spare room.
    QString across(const QString &text, const char *style) const
    {
        const QString shown = text.size() > longestNote ? text.left(longestNote) + "…" : text;
        return QString("\\multicolumn{%1}{@{}l}{\\rlap{\\parbox[t]{\\linewidth}{\\raggedright%2 %3\\strut}}}\\\\\n")
            .arg(QString::number(m_shown.size()), style, latexText(shown));
    }

    LatexBlock blockOf(const Table::Row &row) const
    {
        QStringList keys;
        QStringList cells;
        QString note;
        qsizetype height = 1;
        for (qsizetype i = 0; i < row.cells.size(); ++i) {
            const QString &cell = row.cells[i];
            const LatexKind kind = m_table.columns[i].kind;
            if (kind == LatexKind::Key) {
                keys << cell;
            } else if (kind == LatexKind::Note) {
                note = cell;
            } else if (kind == LatexKind::Text && cell.size() > widestColumn) {
                cells << R"(\raggedright )" + latexText(cell);
                height = std::max(height, cell.size() / longestWord + 1);
            } else {
                cells << latexText(cell);
            }
        }
        const QString line = cells.join(" & ") + " \\tabularnewline\n";
        if (note.isEmpty())
            return {joinDotted(keys), line, height};
        return {joinDotted(keys), line + across(note, R"(\leftskip=1em\itshape)"), height + heightOf(note)};
    }

    QString floatOf(const QString &body, qsizetype earlierPages) const
    {
        QString alignments;
        QStringList titles;
        for (const qsizetype i : m_shown) {
            alignments += m_table.columns[i].kind == LatexKind::Number ? "r" : wraps(i) ? "p{8.6em}" : "l";
            titles << latexText(m_table.columns[i].title);
        }
        const QString caption = earlierPages > 0 ? Tr::tr("%1 (continued)").arg(m_table.title) : m_table.title;
        return QString::fromUtf8(resource("pages/table.tex"))
            .arg(latexText(caption), alignments, titles.join(" & "), body.trimmed());
    }

    const Table &m_table;
    QList<qsizetype> m_shown; ///< The columns that stay columns.
};

} // namespace

QString latexText(const QString &text)
{
    QStringList words;
    for (const QString &word : printable(text).normalized(QString::NormalizationForm_C).simplified().split(' ')) {
        QStringList characters;
        for (const char32_t code : word.toUcs4()) {
            // TeX would join two hyphens into a dash, and two commas into a quotation mark.
            const bool joins = (code == U'-' || code == U',') && characters.endsWith(latexCharacter(code));
            characters << (joins ? "{}" : "") << latexCharacter(code);
        }
        characters.removeAll(QString());
        const bool isLong = word.size() > longestWord || !std::ranges::all_of(word.toUcs4(), isInLatexFonts);
        words << characters.join(isLong ? R"(\penalty99{})" : "");
    }
    return words.join(' ');
}

QByteArray tablesToLatex(const QList<Table> &tables)
{
    QStringList pages;
    for (const Table &table : tables)
        pages << LatexTable(table).pages();
    // LaTeX holds back only so many floats.
    return QString::fromUtf8(resource("pages/tables.tex")).arg(pages.join("\\clearpage\n")).toUtf8();
}

} // namespace gpudesk
