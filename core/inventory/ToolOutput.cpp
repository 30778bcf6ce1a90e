#include "core/inventory/ToolOutput.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace gpudesk {
namespace {

/// The place after the bracket that closes the one at `start`, or the end of the text.
qsizetype endOfDocument(const QString &text, qsizetype start)
{
    int depth = 0;
    bool inString = false;
    for (qsizetype i = start; i < text.size(); ++i) {
        const QChar character = text[i];
        if (inString && character == '\\')
            ++i;
        else if (character == '"')
            inString = !inString;
        else if (!inString && (character == '{' || character == '['))
            ++depth;
        else if (!inString && (character == '}' || character == ']') && --depth == 0)
            return i + 1;
    }
    return text.size();
}

} // namespace

Reading leadingNumber(const QString &text)
{
    // A comma, or the x of a hexadecimal number, would make the digits before it a wrong reading.
    static const QRegularExpression number(R"(^[\s(]*(\d{1,18}(?:\.\d{1,18})?)(?![\d.,]|x\w))");
    const QRegularExpressionMatch match = number.match(text);
    return match.hasMatch() ? Reading(match.capturedView(1).toDouble()) : std::nullopt;
}

Result<QList<QJsonValue>> jsonDocuments(const QString &tool, const QByteArray &output)
{
    // Warnings have brackets too, as in "[WARNING]", but no quoted key after them.
    static const QRegularExpression opening(R"((?:\[\s*)?\{\s*")");
    // No tool prints more than a few for each card.
    constexpr qsizetype mostDocuments = 1000;

    const QString text = printable(QString::fromUtf8(output));
    QList<QJsonValue> documents;
    for (qsizetype start = text.indexOf(opening); start >= 0 && documents.size() < mostDocuments;) {
        const qsizetype end = endOfDocument(text, start);
        QJsonParseError error{};
        const QJsonDocument document = QJsonDocument::fromJson(text.mid(start, end - start).toUtf8(), &error);
        if (document.isNull())
            return damagedAnswer(tool, error.errorString());
        documents << (document.isArray() ? QJsonValue(document.array()) : document.object());
        start = text.indexOf(opening, end);
    }
    return documents;
}

Error toolComplaint(const QString &tool, const QByteArray &output)
{
    constexpr qsizetype quotedBytes = 400;
    const QString quoted = printable(QString::fromUtf8(output.left(quotedBytes))).simplified();
    if (quoted.isEmpty())
        return {"driver-fault", Tr::tr("%1 reported no GPU. Tell the host's administrator.").arg(tool)};
    return {"driver-fault",
            Tr::tr("%1 says \"%2\". The host may need a reboot: tell its administrator.").arg(tool, quoted)};
}

Error tooManyCards(const QString &tool)
{
    return {"driver-fault", Tr::tr("%1 listed over the limit of %2 GPUs.").arg(tool).arg(mostCardsListed)};
}

Error damagedAnswer(const QString &tool, const QString &cause)
{
    return {"driver-fault", Tr::tr("The answer of %1 is cut off or damaged: %2").arg(tool, cause)};
}

} // namespace gpudesk
