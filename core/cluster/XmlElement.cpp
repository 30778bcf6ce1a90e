#include "core/cluster/XmlElement.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace gpudesk {
namespace {

constexpr int deepestElement = 32;

XmlElement readXmlElement(QXmlStreamReader &reader, int depth)
{
    XmlElement element{reader.name().toString()};
    for (const QXmlStreamAttribute &attribute : reader.attributes())
        element.attributes.insert(attribute.name().toString(), printable(attribute.value().toString()));
    if (depth > deepestElement)
        reader.raiseError(Tr::tr("its elements are nested too deeply"));
    while (!reader.atEnd() && reader.readNext() != QXmlStreamReader::EndElement) {
        if (reader.isStartElement())
            element.children << readXmlElement(reader, depth + 1);
        else if (reader.isCharacters() && !reader.isWhitespace())
            element.text += printable(reader.text().toString());
    }
    return element;
}

} // namespace

Result<XmlElement> XmlElement::parse(const QByteArray &document, const QString &rootName)
{
    // One job's name in another encoding, or with a control character, must not cost everybody the queue.
    static const QRegularExpression forbidden(R"([\x00-\x08\x0B\x0C\x0E-\x1F])");
    QXmlStreamReader reader(QString::fromUtf8(document).replace(forbidden, " ").trimmed());
    reader.setEntityExpansionLimit(0); // No scheduler defines entities, and each use of one would multiply the text.
    if (!reader.readNextStartElement())
        return Error::badFile(Tr::tr("its answer is not XML"));
    if (reader.name() != rootName)
        return Error::badFile(Tr::tr("its answer is <%1>, not <%2>").arg(reader.name().toString(), rootName));
    const XmlElement root = readXmlElement(reader, 0);
    return reader.hasError() ? Result<XmlElement>(Error::badFile(reader.errorString())) : root;
}

QList<XmlElement> XmlElement::all(const QString &childName) const
{
    QList<XmlElement> found = children;
    found.removeIf([&](const XmlElement &child) { return child.name != childName; });
    return found;
}

QString XmlElement::textOf(const QString &childName) const
{
    const auto found = std::ranges::find(children, childName, &XmlElement::name);
    return found == children.end() ? QString() : found->text;
}

QString XmlElement::textOf(const QString &childName, const QString &key) const
{
    const auto found = std::ranges::find_if(
        children, [&](const XmlElement &child) { return child.name == childName && child.attributes["name"] == key; });
    return found == children.end() ? QString() : found->text;
}

} // namespace gpudesk
