#pragma once

#include "core/exchange/BookingFile.h"
#include "tests/testlab/Testing.h"

#include <QTemporaryDir>

namespace gpudesk {

using testing::ElementsAre;

inline ImportWindow inWarsaw(const Interval &period = ImportWindow::always)
{
    return {QTimeZone("Europe/Warsaw"), testNow, period};
}

inline Result<BookingFile> readAs(const QString &name, const QByteArray &bytes, const ImportWindow &window = inWarsaw())
{
    const QTemporaryDir folder;
    putFile(folder.filePath(name), bytes);
    return BookingFile::read(folder.filePath(name), window);
}

/// "01-11T09:00 01-11T10:00" in UTC for each row, or its line and why it is refused.
inline QStringList timesOf(const Result<BookingFile> &file)
{
    QStringList lines;
    for (const ImportRow &row : must(file).rows) {
        const Interval &interval = row.booking.interval;
        lines << (row.refusal ? QString("%1: %2").arg(row.line).arg(row.refusal->message)
                              : formatIso(interval.start).mid(5, 11) + ' ' + formatIso(interval.end).mid(5, 11));
    }
    return lines;
}

} // namespace gpudesk
