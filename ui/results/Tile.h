#pragma once

#include "ui/widgets/Controls.h"

namespace gpudesk {

/// A card with one large figure, between a caption and a note. Tiles in a row share its width evenly.
class Tile : public QFrame
{
public:
    /// The name is the figure's.
    explicit Tile(const QString &objectName);

    void set(const QString &caption, const QString &figure, const QString &note);
    /// Puts what the figure is about in front of its caption.
    void setSubject(const QString &subject);
    void setFigureTone(Tone tone) { setTone(m_figure, tone); }

private:
    Label *m_caption = new Label("caption", {}, Label::Overflow::Elide);
    Label *m_figure = new Label("figure", {}, Label::Overflow::Elide);
    Label *m_note = new Label("caption", {}, Label::Overflow::Elide);
};

} // namespace gpudesk
