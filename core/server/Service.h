#pragma once

#include "core/base/Reply.h"
#include "core/lab/Person.h"

#include <QJsonObject>

namespace gpudesk {

/// One request, with the person whom the kernel named as its sender, in the roles that they have now.
struct Request
{
    Person caller;
    QJsonObject parameters;
};

/// One thing that clients may ask.
struct Method
{
    enum class Access { Anybody, Administrators };

    QString name;
    Access access = Access::Administrators;
    std::function<Reply<QJsonObject>(const Request &)> answer;
    QString subscribesTo{}; ///< An event that the caller's connection gets from then on.
};

/// A part of the protocol, on the server's side. It lives as long as one version of the lab file is in force.
class Service : public QObject
{
    Q_OBJECT

public:
    virtual QList<Method> methods() = 0;

signals:
    /// For all connections that have subscribed, so `data` holds only what anybody may know.
    void announced(const QString &event, const QJsonObject &data);
};

} // namespace gpudesk
