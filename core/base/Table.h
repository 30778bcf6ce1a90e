#pragma once

#include <QStringList>

namespace gpudesk {

/// Figures in words, once, for the terminal, the window, LaTeX and the report. All of it is plain text.
struct Table
{
    struct Column
    {
        enum class Kind {
            Key, ///< Names the problem. A narrow page puts these above their rows.
            Text,
            Number,
            Note, ///< Sentences, mostly absent. A narrow page puts them below their row.
        };

        QString title;
        Kind kind = Kind::Text;
    };

    struct Row
    {
        QStringList cells;
        bool isDoubtful = false; ///< Its figures are missing or not to be relied on, and its cells say why.
    };

    QString title;
    QList<Column> columns;
    QList<Row> rows{};
    QStringList notes{}; ///< What it takes to stand alone: devices, baseline, caveats.
};

} // namespace gpudesk
