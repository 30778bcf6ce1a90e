#include "core/mail/Message.h"

#include "core/base/Text.h"

#include <QRegularExpression>
#include <QUuid>

namespace gpudesk {
namespace {

constexpr qsizetype longestMailLine = 76; // RFC 2045 and 2047
constexpr qsizetype longestHeaderText = 300;

/// One line, which can neither steer the terminal of a mail reader nor turn the text after it around.
QString harmlessLine(const QString &text)
{
    static const QRegularExpression separatorsAndOverrides(R"([\x{2028}-\x{202E}\x{2066}-\x{2069}])");
    // Half a surrogate pair would make the expression match nothing.
    return printable(QString::fromUtf8(text.toUtf8())).replace(separatorsAndOverrides, " ");
}

/// RFC 2047: a word a line, each with whole characters.
QByteArray encodedWords(const QString &text)
{
    constexpr qsizetype mostBytes = 39; // What fits on a line after "Subject: ".
    const QByteArray utf8 = text.toUtf8();
    QByteArrayList words;
    for (qsizetype start = 0, end = 0; start < utf8.size(); start = end) {
        end = std::min(start + mostBytes, utf8.size());
        while (end < utf8.size() && (utf8[end] & 0xC0) == 0x80)
            --end;
        words << "=?UTF-8?B?" + utf8.mid(start, end - start).toBase64() + "?=";
    }
    return words.join("\r\n ");
}

QByteArray foldedAtBlanks(const QByteArray &header)
{
    QByteArrayList lines;
    for (const QByteArray &word : header.split(' ')) {
        if (lines.isEmpty() || lines.last().size() + word.size() + 2 > longestMailLine)
            lines << word;
        else
            lines.last() += ' ' + word;
    }
    return lines.join("\r\n ");
}

/// The text goes as it is only if it matches `plain`.
QByteArray textHeader(const QByteArray &name, const QString &text, const QRegularExpression &plain)
{
    const QString line = harmlessLine(text.left(longestHeaderText)).simplified();
    const bool isPlain = plain.match(line).hasMatch() && !line.contains("=?");
    return isPlain ? foldedAtBlanks(name + ": " + line.toLatin1()) : name + ": " + encodedWords(line);
}

/// RFC 2045
QByteArray quotedPrintableLine(const QString &line)
{
    const QByteArray utf8 = line.toUtf8();
    QByteArrayList pieces{QByteArray()};
    for (qsizetype i = 0; i < utf8.size(); ++i) {
        const char byte = utf8[i];
        if (pieces.last().size() + 4 > longestMailLine) // An escape and a soft break must fit.
            pieces << QByteArray();
        const bool isAtRisk = byte == ' ' ? i + 1 == utf8.size() : byte == '.' && pieces.last().isEmpty();
        const bool isLiteral = byte >= ' ' && byte <= '~' && byte != '=' && !isAtRisk;
        pieces.last() += isLiteral ? utf8.mid(i, 1) : '=' + utf8.mid(i, 1).toHex().toUpper();
    }
    return pieces.join("=\r\n");
}

} // namespace

QString Message::newId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

QByteArray Message::encode(const MailSettings &settings) const
{
    static const QRegularExpression atoms(R"(^(?:[\w-]{1,60}(?: |$))*$)");
    static const QRegularExpression asciiWords("^(?:[!-~]{1,60}(?: |$))*$");
    const QByteArray sender = settings.sender.toLatin1();
    const QByteArray name = textHeader("From", settings.senderName, atoms).trimmed();
    QByteArrayList lines{
        "Date: " + toDateTime(written, QTimeZone::utc()).toString(Qt::RFC2822Date).toLatin1(),
        name + (name.size() + sender.size() + 3 > longestMailLine ? "\r\n <" : " <") + sender + '>',
        "To: " + address.toLatin1(),
        textHeader("Subject", subject, asciiWords),
        "Message-ID: <" + id.toLatin1() + sender.mid(sender.indexOf('@')) + '>',
        "Auto-Submitted: auto-generated", // RFC 3834: no out-of-office replies.
        "MIME-Version: 1.0",
        "Content-Type: text/plain; charset=UTF-8",
        "Content-Transfer-Encoding: quoted-printable",
        "",
    };
    for (const QString &line : body.split('\n'))
        lines << quotedPrintableLine(harmlessLine(line));
    return lines.join("\r\n") + "\r\n";
}

} // namespace gpudesk
