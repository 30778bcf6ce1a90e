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
    setToolTip({});
    setVisible(!text.isEmpty());
}

void Banner::sayAbridged(Tone tone, const QString &text)
{
    // About four lines on a small screen, either way.
    constexpr qsizetype mostCharacters = 520;
    constexpr qsizetype mostLines = 4;
    const QString start = text.section('\n', 0, mostLines - 1).left(mostCharacters);
    say(tone, start == text ? text : start + "…");
    if (start != text)
        setToolTip(plainToolTip(text));
}

Button *Banner::addButton(const QString &text, const QString &objectName)
{
    auto *button = new Button(text, objectName);
    layout()->addWidget(button);
    return button;
}

} // namespace gpudesk

#include "moc_Banner.cpp"
