#pragma once

#include "core/compare/Tables.h"

namespace gpudesk {

/// A report for people, as plain text until toHtml().
struct ReportPage
{
    QString title;
    QStringList subtitles{};
    QStringList caveats{};
    QStringList findings{};
    QList<Table> tables{};
    QList<Table> hardware{};
    QStringList method{};

    static ReportPage of(const BenchRun &run);
    static ReportPage of(const Matchup &matchup);
    static ReportPage of(const Ranking &ranking);

    /// One page that prints well, needs no other file and runs no script. Each of `charts` is an SVG file of ours.
    QByteArray toHtml(const QList<QByteArray> &charts) const;
};

} // namespace gpudesk
