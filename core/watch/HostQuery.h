#pragma once

#include "core/watch/HostOverview.h"

namespace gpudesk {

/// What somebody is looking for among the hosts. One and the same card must meet all that is asked of a card.
struct HostQuery
{
    enum class Order {
        Lab,    ///< As they come, but with this computer first.
        Name,   ///< des2 before des10
        Free,   ///< The most free cards first.
        Memory, ///< The largest card first.
        Load,   ///< The least busy first.
    };

    QString text{}; ///< Words that must each occur in the host's name, group, note, cards, software or users.
    QString cuda{};
    bool freeOnly = false;
    Reading memoryMib{}; ///< The least.
    QString model{};     ///< Part of its name.
    QString user{};      ///< Who has booked it, or runs something on it.
    Order order = Order::Lab;

    bool isAboutCards() const { return freeOnly || memoryMib || !model.isEmpty() || !user.isEmpty(); }
    bool matches(const GpuStatus &gpu) const;
    bool matches(const HostOverview &overview) const;
    /// For a stable sort.
    bool precedes(const HostOverview &one, const HostOverview &other) const;

    /// "lab", "name", "free", "memory" or "load"
    static Result<Order> parseOrder(const QString &word);
    /// "24G", "24 GiB" or "512M", in MiB. A bare number is in GiB.
    static Result<double> parseMemory(const QString &size);
};

} // namespace gpudesk
