#include "ui/booking/DesktopNotifier.h"

#include <QDBusMessage>
#include <QDBusPendingCallWatcher>

namespace gpudesk {
namespace {

/// The bus may have to start the service first. Its own limit, 25 s, is long to wait for one that hangs.
constexpr int notifierPatienceMs = 5000;

} // namespace

Reply<uint> DesktopNotifier::show(const QString &title, const QString &body)
{
    // A title is never markup. A body is for some services, while the others would show the escapes.
    const auto notify = [=, this](const QVariant &capabilities) {
        const QString text = capabilities.toStringList().contains("body-markup") ? body.toHtmlEscaped() : body;
        constexpr uint replacesNone = 0;
        constexpr int usualTime = -1;
        return call("Notify", {"gpudesk", replacesNone, "appointment-soon", title, text, QStringList(), QVariantMap(),
                               usualTime});
    };
    return call("GetCapabilities").andThen(this, notify).andThen(this, [](const QVariant &id) {
        return Result<uint>(id.toUInt());
    });
}

void DesktopNotifier::withdraw(uint id)
{
    call("CloseNotification", {id});
}

Reply<QVariant> DesktopNotifier::call(const QString &method, const QVariantList &arguments)
{
    if (!m_bus.isConnected())
        return Error{"no-notifications", m_bus.lastError().message()};
    const QString service = "org.freedesktop.Notifications";
    QDBusMessage message = QDBusMessage::createMethodCall(service, "/org/freedesktop/Notifications", service, method);
    message.setArguments(arguments);

    const Promise<QVariant> promise;
    auto *watcher = new QDBusPendingCallWatcher(m_bus.asyncCall(message, notifierPatienceMs), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [promise, watcher] {
        watcher->deleteLater();
        if (watcher->isError())
            return promise.resolve(Error{"no-notifications", watcher->error().message()});
        promise.resolve(watcher->reply().arguments().value(0));
    });
    return promise.reply();
}

} // namespace gpudesk
