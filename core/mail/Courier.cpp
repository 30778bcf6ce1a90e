#include "core/mail/Courier.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QRegularExpression>

#include <sysexits.h>

namespace gpudesk {
namespace {

bool isLoopbackName(const QString &host)
{
    static const QRegularExpression loopback(QRegularExpression::anchoredPattern(R"(localhost|::1|127(\.\d+){3})"));
    return loopback.match(host).hasMatch();
}

Delivery verdictOfSendmail(QProcess &sendmail)
{
    constexpr qsizetype longestComplaint = 300;
    const int status = sendmail.exitStatus() == QProcess::NormalExit ? sendmail.exitCode() : EX_SOFTWARE;
    if (status == EX_OK)
        return {};
    const QString complaint = printable(QString::fromUtf8(sendmail.read(longestComplaint))).simplified();
    const bool isFinal = status == EX_DATAERR || status == EX_NOUSER || status == EX_NOHOST;
    return {
        isFinal ? Delivery::Outcome::Refused : Delivery::Outcome::Deferred,
        Tr::tr("%1 failed with status %2 and said: “%3”.").arg(sendmail.program(), QString::number(status), complaint)};
}

} // namespace

Courier::Courier(MailSettings settings, const Lab &lab, Seconds patience)
    : m_settings(std::move(settings)), m_isOffline(lab.offline), m_patience(patience)
{
    if (m_settings.senderName.isEmpty())
        m_settings.senderName = lab.name;
}

Delivery Courier::deliver(const Message &message) const
{
    if (m_isStopped)
        return {Delivery::Outcome::Outage, Tr::tr("The work was cancelled.")};
    if (!isMailAddress(message.address))
        return {Delivery::Outcome::Refused, Tr::tr("\"%1\" is not an e-mail address.").arg(printable(message.address))};
    if (!m_settings.sendmail.isEmpty())
        return bySendmail(message);
    if (m_isOffline && !isLoopbackName(m_settings.smtp.host())) {
        return {Delivery::Outcome::Outage,
                Tr::tr("The lab is offline, so the mail server %1 is not contacted.").arg(m_settings.smtp.host())};
    }
    return bySmtp(message);
}

Delivery Courier::bySendmail(const Message &message) const
{
    QProcess sendmail;
    sendmail.setProcessChannelMode(QProcess::MergedChannels);
    sendmail.start(m_settings.sendmail, {"-i", "-f", m_settings.sender, "--", message.address});
    if (!sendmail.waitForStarted()) {
        return {Delivery::Outcome::Outage,
                Tr::tr("Cannot start %1: %2.").arg(m_settings.sendmail, sendmail.errorString())};
    }
    sendmail.write(message.encode(m_settings).replace("\r\n", "\n"));
    sendmail.closeWriteChannel();

    constexpr int glanceMs = 100;
    QDeadlineTimer deadline(m_patience);
    while (!sendmail.waitForFinished(glanceMs) && sendmail.state() != QProcess::NotRunning) {
        if (m_isStopped)
            deadline = std::min(deadline, QDeadlineTimer(lastPatience));
        if (deadline.hasExpired()) {
            sendmail.kill();
            sendmail.waitForFinished();
            return {Delivery::Outcome::Deferred, Tr::tr("%1 did not finish in time.").arg(m_settings.sendmail)};
        }
    }
    return verdictOfSendmail(sendmail);
}

} // namespace gpudesk
