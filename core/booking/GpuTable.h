#pragma once

#include "core/inventory/HostSnapshot.h"
#include "core/lab/Lab.h"

namespace gpudesk {

/// A place for a card in a host. Bookings hold slots, because indexes change and cards get replaced.
struct GpuRecord
{
    int slot = 0;
    int index = 0; ///< As the host last counted it: the number that people see and type.
    QString name;
    QString uuid;
    QString busId;
    Reading memoryMib;
    bool seen = false; ///< By the host. Otherwise the lab file has only declared it.
    bool missing = false;

    /// "0  RTX 4090"
    QString label() const;

    bool operator==(const GpuRecord &) const = default;
};

/// Cards in the form that matchCards() takes. Their slots mean nothing yet.
QList<GpuRecord> cardsOf(const QList<Gpu> &reported);
QList<GpuRecord> cardsOf(const QList<DeclaredGpu> &declared);

/// A host's records once `cards` are in its slots: matched by UUID, then bus id, model and order. A replacement
/// inherits a slot, a further card gets a new one, and a slot left empty stays, marked as missing, under an
/// index that no card has.
QList<GpuRecord> matchCards(const QList<GpuRecord> &records, const QList<GpuRecord> &cards);

/// "Quadro RTX 6000" for "NVIDIA Quadro RTX 6000": the name without what every card shares.
QString shortGpuName(const QString &name);

/// The GPU records of a lab.
class GpuTable
{
public:
    QStringList hosts() const { return m_records.keys(); }
    /// By index, with the missing cards last.
    QList<GpuRecord> of(const QString &host) const { return m_records.value(host); }
    void set(const QString &host, QList<GpuRecord> records);

    std::optional<GpuRecord> find(const QString &host, int slot) const;
    QList<int> presentSlots(const QString &host) const;
    QList<int> indexesOf(const QString &host, const QList<int> &gpuSlots) const;
    QList<int> missingIndexesOf(const QString &host, QList<int> gpuSlots) const;
    Result<QList<int>> slotsOf(const QString &host, const QList<int> &indexes) const;
    /// "GPU 0" or "GPUs 0–1"
    QString describe(const QString &host, const QList<int> &gpuSlots) const;

    bool operator==(const GpuTable &) const = default;

private:
    QHash<QString, QList<GpuRecord>> m_records;
};

} // namespace gpudesk
