#pragma once

#include <QAbstractButton>
#include <QMimeData>

#include <optional>

namespace gpudesk {

/// A host or one of its GPUs, on its way from a list to the calendar.
struct DraggedGpus
{
    static constexpr const char *mimeType = "application/x-gpudesk-gpus";

    QString host;
    std::optional<int> slot{};

    static std::optional<DraggedGpus> from(const QMimeData &data);
    /// The caller owns it.
    QMimeData *toMimeData() const;
};

/// Clicks `button` when GPUs are dragged over it, so that the drag can go on to the screen behind it.
void clickWhenGpusPassOver(QAbstractButton *button);

} // namespace gpudesk
