#pragma once

#include "ui/widgets/Controls.h"

namespace gpudesk {

/// A sentence or two on a tinted strip, with room for the buttons of the next step. It hides while it has no text.
class Banner : public QFrame
{
    Q_OBJECT

public:
    Banner(const QString &objectName, QWidget *parent);

    void say(Tone tone, const QString &text);
    /// For a text of any length: cuts it short where it would crowd the screen, and keeps the whole in the tooltip.
    void sayAbridged(Tone tone, const QString &text);
    void clear() { say(Tone::Neutral, {}); }
    QString text() const { return m_label->text(); }

    Button *addButton(const QString &text, const QString &objectName);

private:
    Label *m_label;
};

} // namespace gpudesk
