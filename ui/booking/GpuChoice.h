#pragma once

#include "core/booking/GpuTable.h"
#include "ui/widgets/CheckList.h"
#include "ui/widgets/Controls.h"

namespace gpudesk {

/// A check box for each of a host's cards. Where their names would not fit, the boxes bear only the indexes, and a
/// line below tells the models.
class GpuChoice : public QWidget
{
    Q_OBJECT

public:
    explicit GpuChoice(const QString &objectName);

    void setCards(const QList<GpuRecord> &cards);
    bool isEmpty() const { return m_named->isEmpty() && m_numbered->isEmpty(); }
    void choose(const QList<int> &gpuSlots);
    /// Slots, in rising order.
    QList<int> chosen() const;

signals:
    void toggled();

private:
    CheckList *m_named = new CheckList("namedGpus", 2);
    CheckList *m_numbered = new CheckList("numberedGpus", 8);
    Label *m_models = new Label("caption", {}, Label::Overflow::Wrap);
};

} // namespace gpudesk
