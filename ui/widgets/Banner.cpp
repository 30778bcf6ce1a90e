#include "ui/widgets/Banner.h"

namespace gpudesk {

Banner::Banner(const QString &objectName, QWidget *parent)
    : QFrame(parent), m_label(new Label("", {}, Label::Overflow::Wrap))
{
    setObjectName(objectName);
    setProperty("role", "banner");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QHBoxLayout *row = makeRow({m_label});
    row->setStretch(0, 1);
    row->setContentsMargins(12, 7, 8, 7);
    setLayout(row);
    hide();
}

void Banner::say(Tone tone, const QString &text)
{
    setTone(this, tone);
    setTone(m_label, tone);
    m_label->setText(text);
    setVisible(!text.isEmpty());
}

Button *Banner::addButton(const QString &text, const QString &objectName)
{
    auto *button = new Button(text, objectName);
    layout()->addWidget(button);
    return button;
}

} // namespace gpudesk

#include "moc_Banner.cpp"
