#include "ui/results/Tile.h"

#include "core/base/Text.h"

namespace gpudesk {

Tile::Tile(const QString &objectName)
{
    setProperty("role", "card");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLayout(makeColumn({m_caption, m_figure, m_note}, 2));
    layout()->setContentsMargins(14, 9, 14, 9);
    m_figure->setObjectName(objectName);
}

void Tile::set(const QString &caption, const QString &figure, const QString &note)
{
    m_caption->setText(caption);
    m_figure->setText(figure);
    m_note->setText(note);
    setToolTip(plainToolTip(note));
}

void Tile::setSubject(const QString &subject)
{
    m_caption->setText(joinDotted({subject, m_caption->text()}));
}

} // namespace gpudesk
