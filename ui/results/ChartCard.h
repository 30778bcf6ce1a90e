#pragma once

#include "ui/charts/TitledChart.h"

namespace gpudesk {

/// A chart that is a card by itself.
class ChartCard : public TitledChart
{
public:
    explicit ChartCard(const QString &objectName)
    {
        setObjectName(objectName);
        setProperty("role", "card");
        layout()->setContentsMargins(14, 12, 14, 8);
    }
};

} // namespace gpudesk
