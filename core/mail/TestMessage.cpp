#include "core/mail/TestMessage.h"

#include "core/base/Tr.h"
#include "core/mail/Courier.h"

namespace gpudesk {

Result<QStringList> sendTestMessage(const MailSettings &settings, const Lab &lab, Instant now)
{
    const Courier courier(settings, lab, lab.timeout);
    QStringList addresses = settings.administrators.isEmpty() ? QStringList{settings.sender} : settings.administrators;
    for (const QString &address : std::as_const(addresses)) {
        const Delivery delivery = courier.deliver(
            {Message::newId(), now, address, Tr::tr("Test message from gpudesk-server"),
             Tr::tr("Somebody has run `gpudesk-server check`. As you are reading this, the server can send e-mail.")});
        if (delivery.outcome != Delivery::Outcome::Accepted)
            return Error{"mail-failed",
                         Tr::tr("The test message to %1 was not sent. %2").arg(address, delivery.problem)};
    }
    return addresses;
}

} // namespace gpudesk
