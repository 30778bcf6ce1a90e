#include "core/booking/LoginList.h"

#include "core/base/Csv.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace gpudesk {
namespace {

/// The best first: a table may have both logins and addresses.
const QStringList loginHeadings{"login", "logins", "loginname", "username",     "usernames",
                                "email", "emails", "mail",      "emailaddress", "adresemail"};

/// A word of the list, and where to look for it.
struct ListedWord
{
    QString text;
    qsizetype line = 0; ///< From 1.
};

/// The rows of a table below its headings, and where their logins are.
struct LoginColumn
{
    ListedWord heading;
    qsizetype index = 0;
    QList<CsvRecord> rows;
};

Error badLine(const ListedWord &word, const QString &sentence)
{
    constexpr qsizetype longestQuote = 40;
    return Error::badArguments(
        Tr::tr("Line %1: %2").arg(word.line).arg(sentence.arg(printable(word.text.left(longestQuote)))));
}

QString headingKey(const QString &cell)
{
    static const QRegularExpression padding(R"([\s_:-])");
    return cell.toLower().remove(padding);
}

std::optional<LoginColumn> findLoginColumn(const QString &text)
{
    for (const QChar separator : {'\t', ';', ',', '|'}) {
        const QList<CsvRecord> rows = parseCsv(text, separator, text.size());
        for (qsizetype row = 0; row < rows.size(); ++row) {
            QStringList keys;
            std::ranges::transform(rows[row].cells, std::back_inserter(keys), headingKey);
            for (const QString &heading : loginHeadings) {
                if (const qsizetype index = keys.indexOf(heading); index >= 0)
                    return LoginColumn{{rows[row].cells[index], rows[row].line}, index, rows.mid(row + 1)};
            }
        }
    }
    return std::nullopt;
}

Result<QList<ListedWord>> wordsOfColumn(const LoginColumn &column)
{
    const QString nothing = Tr::tr("there is nothing under \"%1\".");
    if (column.rows.isEmpty())
        return badLine(column.heading, nothing);
    QList<ListedWord> words;
    for (const CsvRecord &row : column.rows) {
        const QString cell = row.cells.value(column.index).trimmed();
        if (cell.isEmpty())
            return badLine({column.heading.text, row.line}, nothing);
        if (cell != column.heading.text) // Headings recur where two lists were joined.
            words.append({cell, row.line});
    }
    return words;
}

Result<QList<ListedWord>> wordsOfList(const QStringList &lines)
{
    // Row numbers have up to three digits. A longer number is a student's, and a login in many labs.
    static const QRegularExpression marker(R"(^\s*(?:[-*•]\s|\d{1,3}[.)]\s|\d{1,3}[.)]?[\t;,](?=.*\pL)))");
    static const QRegularExpression namedAddress(R"((?<![^,;\t>])(?: *"[^"]*")?[^,;\t<>@]*<([^<>]*)>)");
    static const QRegularExpression properName(R"(^\p{Lu}\p{Ll}[^@]*$)");

    QList<ListedWord> words;
    for (qsizetype line = 1; line <= lines.size(); ++line) {
        const QString text = QString(lines[line - 1]).remove(marker).replace(namedAddress, R"( \1 )").remove('"');
        for (const QString &word : splitNames(text)) {
            if (!properName.match(word).hasMatch()) {
                words.append({word, line});
            } else if (!text.contains('@')) {
                return badLine({word, line},
                               Tr::tr("\"%1\" looks like a name or a title, not a login. List only logins "
                                      "or e-mail addresses, or head their column \"login\"."));
            }
        }
    }
    return words;
}

Result<LoginList> collectLogins(const QList<ListedWord> &words, const QString &column)
{
    static const QRegularExpression entry(
        QRegularExpression::anchoredPattern(R"((?:mailto:)?(\w[\w.\\$-]{0,63})(@[^\s@]+)?)"));
    LoginList list{{}, column};
    for (const ListedWord &word : words) {
        const QRegularExpressionMatch match = entry.match(word.text);
        if (!match.hasMatch())
            return badLine(word, Tr::tr("\"%1\" is neither a login nor an e-mail address."));
        const bool isAddress = match.hasCaptured(2);
        list.logins << (isAddress ? match.captured(1).toLower() : match.captured(1));
        list.addresses += isAddress ? 1 : 0;
    }
    list.repeats = static_cast<int>(list.logins.removeDuplicates());
    return list;
}

} // namespace

Result<LoginList> LoginList::parse(const QString &text)
{
    static const QRegularExpression lineEnd(R"(\R)");
    static const QRegularExpression invisible(R"(\p{Cf})");
    if (text.size() > limitMib << 20)
        return Error::badArguments(Tr::tr("The list is over the limit of %1 MiB.").arg(limitMib));

    const QString plain = QString(text).remove(invisible).replace(lineEnd, "\n");
    const std::optional<LoginColumn> column = findLoginColumn(plain);
    const Result<QList<ListedWord>> words = column ? wordsOfColumn(*column) : wordsOfList(plain.split('\n'));
    if (!words)
        return words.error();
    return collectLogins(*words, column ? column->heading.text : QString());
}

Result<LoginList> LoginList::read(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, limitMib);
    if (!bytes)
        return bytes.error();
    // Logins are ASCII, so an older encoding can garble only the names beside them.
    QStringDecoder decoder(QStringConverter::encodingForData(*bytes).value_or(QStringConverter::Utf8));
    const Result<LoginList> list = parse(decoder(*bytes));
    if (list && list->logins.isEmpty())
        return Error::badFile(Tr::tr("%1 lists nobody.").arg(path));
    return list ? list : Error::badFile(QString("%1: %2").arg(path, list.error().message));
}

QString LoginList::summary() const
{
    return joinDotted({Tr::tr("%n login(s)", nullptr, static_cast<int>(logins.size())),
                       column.isEmpty() ? QString() : Tr::tr("from the column \"%1\"").arg(column),
                       addresses == 0 ? QString() : Tr::tr("%1 cut at the @").arg(addresses),
                       repeats == 0 ? QString() : Tr::tr("%n repeat(s) dropped", nullptr, repeats)});
}

QStringList splitNames(const QString &text)
{
    static const QRegularExpression separators(R"([\s,;|]+)", QRegularExpression::UseUnicodePropertiesOption);
    return text.split(separators, Qt::SkipEmptyParts);
}

} // namespace gpudesk
