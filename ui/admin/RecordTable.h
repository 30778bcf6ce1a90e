#pragma once

#include "core/base/Table.h"
#include "ui/widgets/TextTable.h"

namespace gpudesk {

/// A Table whose rows come and go while somebody is about to act on one. The choice stays with its record, or ends.
class RecordTable : public TextTable
{
    Q_OBJECT

public:
    struct Record
    {
        QString key;
        std::optional<Tone> tone{};
    };

    /// `blank` gives the columns and the name.
    RecordTable(const QString &objectName, const Table &blank, const QString &whenEmpty);

    /// A record for each row.
    void setTable(const Table &table, const QList<Record> &records);
    /// -1 for none.
    int chosenRow() const;

    /// As wide as it takes to cut no column short.
    QSize sizeHint() const override;

signals:
    /// Another record is chosen, or the chosen one may have changed.
    void choiceChanged();

private:
    QList<Record> m_records;
};

} // namespace gpudesk
