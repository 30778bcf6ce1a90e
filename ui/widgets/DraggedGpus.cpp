#include "ui/widgets/DraggedGpus.h"

#include <QDragEnterEvent>

namespace gpudesk {
namespace {

class DragOverClicker final : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject *button, QEvent *event) override
    {
        if (event->type() == QEvent::DragEnter && DraggedGpus::from(*static_cast<QDragEnterEvent *>(event)->mimeData()))
            static_cast<QAbstractButton *>(button)->click();
        return false;
    }
};

} // namespace

std::optional<DraggedGpus> DraggedGpus::from(const QMimeData &data)
{
    if (!data.hasFormat(mimeType))
        return std::nullopt;
    const QString text = QString::fromUtf8(data.data(mimeType));
    bool hasSlot = false;
    const int slot = text.section(' ', 1).toInt(&hasSlot);
    return DraggedGpus{text.section(' ', 0, 0), hasSlot ? std::optional(slot) : std::nullopt};
}

QMimeData *DraggedGpus::toMimeData() const
{
    auto *data = new QMimeData;
    data->setData(mimeType, (slot ? host + ' ' + QString::number(*slot) : host).toUtf8());
    data->setText(host);
    return data;
}

void clickWhenGpusPassOver(QAbstractButton *button)
{
    button->setAcceptDrops(true);
    button->installEventFilter(new DragOverClicker(button));
}

} // namespace gpudesk
