#pragma once

#include <QString>

namespace gpudesk {

/// Markup. Text becomes markup only through the constructor, which escapes it.
class Html
{
public:
    Html(const QString &text = {});
    /// For markup that we made ourselves, and whose text is escaped already.
    static Html ofMarkup(const QString &markup);

    /// `opening` is ours, such as "td class=wide", and never a host's.
    Html inside(const char *opening) const;
    Html &operator<<(const Html &more);

    bool isEmpty() const { return m_markup.isEmpty(); }
    QString markup() const { return m_markup; }

private:
    QString m_markup;
};

/// Nothing for an empty `text`.
Html htmlLine(const QString &text, const char *opening = "div");

/// A page that needs no other file and runs no script. The resource `styleSheet` adds to what all our pages share.
QByteArray htmlPage(const QString &title, const QString &styleSheet, const Html &body);

} // namespace gpudesk
