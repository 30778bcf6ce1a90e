#include "ui/booking/GpuChoice.h"

#include "core/base/Text.h"

#include <algorithm>

namespace gpudesk {
namespace {

// Two rows of two boxes, in the form of a booking. With more, its dialog would outgrow a small screen.
constexpr int mostNamedCards = 4;
constexpr int widestCardName = 140;

/// "0–1 Quadro RTX 8000 · 2 Quadro RTX 5000"
QString describeModels(const QList<GpuRecord> &cards)
{
    QStringList models;
    QHash<QString, QList<int>> indexes;
    for (const GpuRecord &card : cards) {
        models << shortGpuName(card.name);
        indexes[models.last()] << card.index;
    }
    models.removeDuplicates();
    for (QString &model : models)
        model.prepend(formatRanges(indexes.value(model)) + ' ');
    return joinDotted(models);
}

} // namespace

GpuChoice::GpuChoice(const QString &objectName)
{
    setObjectName(objectName);
    setLayout(makeColumn({m_named, m_numbered, m_models}, 4));
    connect(m_named, &CheckList::toggled, this, &GpuChoice::toggled);
    connect(m_numbered, &CheckList::toggled, this, &GpuChoice::toggled);
}

void GpuChoice::setCards(const QList<GpuRecord> &cards)
{
    const auto fits = [this](const GpuRecord &card) {
        return fontMetrics().horizontalAdvance(card.label()) <= widestCardName;
    };
    const bool areNamed = cards.size() <= 1 || (cards.size() <= mostNamedCards && std::ranges::all_of(cards, fits));
    QList<CheckList::Item> items;
    for (const GpuRecord &card : cards)
        items.append({QString::number(card.slot), areNamed ? card.label() : QString::number(card.index)});

    (areNamed ? m_numbered : m_named)->setItems({});
    (areNamed ? m_named : m_numbered)->setItems(items);
    for (const GpuRecord &card : cards)
        findChild<QCheckBox *>(QString::number(card.slot))->setAccessibleName(card.label());
    m_models->setText(describeModels(cards));
    m_named->setVisible(areNamed);
    m_numbered->setHidden(areNamed);
    m_models->setHidden(areNamed);
}

void GpuChoice::choose(const QList<int> &gpuSlots)
{
    QStringList keys;
    for (const int slot : gpuSlots)
        keys << QString::number(slot);
    m_named->setChecked(keys);
    m_numbered->setChecked(keys);
}

QList<int> GpuChoice::chosen() const
{
    QList<int> gpuSlots;
    for (const QString &key : m_named->checked() + m_numbered->checked())
        gpuSlots << key.toInt();
    std::ranges::sort(gpuSlots);
    return gpuSlots;
}

} // namespace gpudesk

#include "moc_GpuChoice.cpp"
