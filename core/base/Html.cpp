#include "core/base/Html.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"

namespace gpudesk {

Html::Html(const QString &text) : m_markup(printable(text).toHtmlEscaped()) {}

Html Html::ofMarkup(const QString &markup)
{
    Html html;
    html.m_markup = markup;
    return html;
}

Html Html::inside(const char *opening) const
{
    return ofMarkup(QString("<%1>%2</%3>").arg(opening, m_markup, QString(opening).section(' ', 0, 0)));
}

Html &Html::operator<<(const Html &more)
{
    m_markup += more.m_markup;
    return *this;
}

Html htmlLine(const QString &text, const char *opening)
{
    return text.isEmpty() ? Html() : Html(text).inside(opening);
}

QByteArray htmlPage(const QString &title, const QString &styleSheet, const Html &body)
{
    return QString::fromUtf8(resource("pages/page.html"))
        .arg(Html(title).markup(), QString::fromUtf8(resource(styleSheet)).trimmed(), body.markup(),
             Tr::tr("en", "the code of this language"))
        .toUtf8();
}

} // namespace gpudesk
