#include "core/lab/Notation.h"

#include "core/base/Tr.h"

#include <QRegularExpression>

#include <set>

namespace gpudesk {
namespace {

/// Each of these is copied for every host of a range. A user, a host name and a port together are shorter.
constexpr qsizetype longestExpansion = 500;
constexpr int mostRangesInPattern = 8;
constexpr qsizetype longestDeclaredGpu = 200;

/// "01-03,7" gives 01, 02, 03 and 7. Nothing if it is malformed or holds over `most` numbers.
std::optional<QStringList> expandNumbers(const QString &list, int most)
{
    static const QRegularExpression range(R"(^\s*(\d{1,9})(?:\s*[-–]\s*(\d{1,9}))?\s*$)");
    QStringList numbers;
    for (const QString &item : list.split(',')) {
        const QRegularExpressionMatch match = range.match(item);
        const int first = match.captured(1).toInt();
        const int last = match.hasCaptured(2) ? match.captured(2).toInt() : first;
        if (!match.hasMatch() || last < first || numbers.size() + (last - first) >= most)
            return std::nullopt;
        for (int number = first; number <= last; ++number)
            numbers << QString::number(number).rightJustified(match.capturedLength(1), '0');
    }
    return numbers;
}

} // namespace

Result<QStringList> expandRanges(const QString &pattern)
{
    static const QRegularExpression brackets(R"(\[([^\[\]:]*)\])"); // With a colon, it is an IPv6 address.

    if (pattern.count('[') > mostRangesInPattern || QString(pattern).remove(brackets).size() > longestExpansion) {
        return Error::badArguments(Tr::tr("A name can have at most %1 characters and %2 ranges.")
                                       .arg(longestExpansion)
                                       .arg(mostRangesInPattern));
    }

    QStringList texts{QString()};
    qsizetype position = 0;
    for (const QRegularExpressionMatch &match : brackets.globalMatch(pattern)) {
        const auto numbers = expandNumbers(match.captured(1), mostHosts / static_cast<int>(texts.size()));
        if (!numbers) {
            return Error::badArguments(
                Tr::tr("Cannot expand \"%1\". Write a range from low to high, such as [01-18], of at most %2 hosts.")
                    .arg(pattern, QString::number(mostHosts)));
        }
        const QString before = pattern.mid(position, match.capturedStart() - position);
        for (const QString &stem : std::exchange(texts, {})) {
            for (const QString &number : *numbers)
                texts << stem + before + number;
        }
        position = match.capturedEnd();
    }
    for (QString &text : texts)
        text += pattern.mid(position);
    return texts;
}

Result<QStringList> expandHostNames(const QString &pattern)
{
    static const QRegularExpression validName(QRegularExpression::anchoredPattern("[A-Za-z0-9][A-Za-z0-9._-]{0,252}"));
    Result<QStringList> names = expandRanges(pattern);
    if (names && names->filter(validName).size() < names->size()) {
        return Error::badArguments(Tr::tr("\"%1\" is not a host name. Use letters, digits, dots, hyphens and "
                                          "underscores, starting with a letter or digit.")
                                       .arg(pattern));
    }
    return names;
}

Result<QList<DeclaredGpu>> parseDeclaredGpus(const QString &text)
{
    // Model numbers have three digits or more, and may be followed by an X: "7900 XTX".
    static const QRegularExpression countFirst(R"(^(?|(\d+) ?(?:[xX] |[×*] ?)|(\d\d?)(?:[xX]| )))");
    static const QRegularExpression countLast(R"( \(?(?|[x×*] ?(\d+)|(\d+)[x×])\)?$)");
    static const QRegularExpression memory(R"( \(?(\d+(?:[.,]\d+)?) ?Gi?B\)?$)",
                                           QRegularExpression::CaseInsensitiveOption);

    DeclaredGpu gpu{text.size() > longestDeclaredGpu ? QString() : text.simplified(), std::nullopt};
    const auto take = [&gpu](const QRegularExpression &part) {
        const QRegularExpressionMatch match = part.match(gpu.model);
        gpu.model.remove(match.capturedStart(), match.capturedLength());
        return match.hasMatch() ? std::optional(match.captured(1).replace(',', '.').toDouble()) : std::nullopt;
    };
    const double count = take(countFirst).value_or(1) * take(countLast).value_or(1);
    if (const std::optional<double> gigabytes = take(memory))
        gpu.memoryMib = *gigabytes * 1024;
    if (gpu.model.isEmpty() || count < 1 || count > mostGpusInHost) {
        return Error::badArguments(Tr::tr(R"(Cannot read the GPU "%1". Write 1 to %2 cards as "2x RTX 2080 8GB".)")
                                       .arg(text.left(longestDeclaredGpu), QString::number(mostGpusInHost)));
    }
    return QList<DeclaredGpu>(static_cast<int>(count), gpu);
}

Result<QList<int>> parseGpuIndexes(const QString &text)
{
    const std::optional<QStringList> numbers = expandNumbers(text, mostGpusInHost);
    if (!numbers)
        return Error::badArguments(Tr::tr("\"%1\" is not a list of GPUs. Write indexes such as 0,1 or 0-3.").arg(text));
    std::set<int> indexes;
    for (const QString &number : *numbers)
        indexes.insert(number.toInt());
    return QList<int>(indexes.begin(), indexes.end());
}

} // namespace gpudesk
