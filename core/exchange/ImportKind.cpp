#include "core/exchange/ImportKind.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gpudesk {

ImportKind importKindOf(const QString &path)
{
    static const QRegularExpression iniName(R"(\.ini\b(?!.*\.(csv|tsv|ics)$))",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression hostSection(R"(^\[.+\]\s+user\s*[=:])", QRegularExpression::MultilineOption);
    static const QStringList databaseSuffixes{"sqlite", "sqlite3", "db"};
    constexpr qint64 enoughBytes = 4096;

    const QFileInfo info(path);
    QFile file(path);
    const QByteArray head = info.isFile() && file.open(QIODevice::ReadOnly) ? file.read(enoughBytes) : QByteArray();
    if (head.startsWith("SQLite format 3") || databaseSuffixes.contains(info.suffix().toLower()))
        return ImportKind::History;
    const bool isIni = info.fileName().contains(iniName) || QString::fromLatin1(head).contains(hostSection);
    return isIni ? ImportKind::Hosts : ImportKind::Bookings;
}

} // namespace gpudesk
