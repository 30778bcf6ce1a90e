#pragma once

#include "core/server/Service.h"

namespace gpudesk {

/// lab.read
class LabService final : public Service
{
public:
    static constexpr auto changedEvent = "lab.changed";

    /// See LabFile::sharedText.
    explicit LabService(QString sharedText) : m_sharedText(std::move(sharedText)) {}

    QList<Method> methods() override;

private:
    QString m_sharedText;
};

} // namespace gpudesk
