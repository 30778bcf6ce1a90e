#pragma once

#include "core/base/Result.h"

#include <QHash>
#include <QList>

namespace gpudesk {

/// A small XML document as a tree. Its texts are fit to show.
struct XmlElement
{
    QString name;
    QHash<QString, QString> attributes{};
    QString text{};
    QList<XmlElement> children{};

    /// The error's message is a few words on what is wrong.
    static Result<XmlElement> parse(const QByteArray &document, const QString &rootName);

    /// Its children of that name.
    QList<XmlElement> all(const QString &childName) const;
    /// The text of the first of them, or empty.
    QString textOf(const QString &childName) const;
    /// The text of the child `<childName name="key">`, or empty.
    QString textOf(const QString &childName, const QString &key) const;
};

} // namespace gpudesk
