#include "core/mail/Courier.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/mail/SmtpPassword.h"

#include <QBuffer>
#include <QDeadlineTimer>
#include <QRegularExpression>

#include <curl/curl.h>

#include <array>
#include <memory>

namespace gpudesk {
namespace {

/// One message's conversation with a mail server.
class SmtpTalk
{
public:
    SmtpTalk(const MailSettings &settings, const std::atomic_bool &isStopped)
        : m_settings(settings), m_isStopped(isStopped)
    {}

    Delivery send(const Message &message, const QByteArray &password, Seconds patience)
    {
        m_text.setData(message.encode(m_settings));
        m_text.open(QIODevice::ReadOnly);
        const std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> recipients(
            curl_slist_append(nullptr, message.address.toLatin1().constData()), curl_slist_free_all);
        set(CURLOPT_MAIL_FROM, m_settings.sender.toLatin1().constData());
        set(CURLOPT_MAIL_RCPT, recipients.get());
        set(CURLOPT_TIMEOUT, static_cast<long>(patience.count()));
        setRoute(password);
        setCallbacks();
        return verdictOn(m_setupStatus == CURLE_OK ? curl_easy_perform(m_curl.get()) : m_setupStatus);
    }

private:
    template <typename Value>
    void set(CURLoption option, Value value)
    {
        if (m_setupStatus == CURLE_OK)
            m_setupStatus = m_curl ? curl_easy_setopt(m_curl.get(), option, value) : CURLE_FAILED_INIT;
    }

    void setRoute(const QByteArray &password)
    {
        set(CURLOPT_URL, m_settings.smtp.toEncoded().constData());
        set(CURLOPT_PROTOCOLS_STR, "smtp,smtps");
        set(CURLOPT_PROXY, ""); // Whatever the environment says.
        set(CURLOPT_USE_SSL, static_cast<long>(m_settings.usesTls ? CURLUSESSL_ALL : CURLUSESSL_NONE));
        if (!m_settings.caFile.isEmpty())
            set(CURLOPT_CAINFO, m_settings.caFile.toLocal8Bit().constData());
        if (!m_settings.login.isEmpty()) {
            set(CURLOPT_USERNAME, m_settings.login.toUtf8().constData());
            set(CURLOPT_PASSWORD, password.constData());
        }
        set(CURLOPT_NOSIGNAL, 1L);
        set(CURLOPT_FORBID_REUSE, 1L); // QUIT is then part of the transfer, which stop() can end.
        set(CURLOPT_QUICK_EXIT, 1L);   // Nor does a name server hold that up.
    }

    void setCallbacks()
    {
        set(CURLOPT_ERRORBUFFER, m_errorText.data());
        set(CURLOPT_UPLOAD, 1L);
        set(CURLOPT_READFUNCTION, &SmtpTalk::giveText);
        set(CURLOPT_READDATA, &m_text);
        set(CURLOPT_NOPROGRESS, 0L);
        set(CURLOPT_XFERINFOFUNCTION, &SmtpTalk::wantsToStop);
        set(CURLOPT_XFERINFODATA, this);
        set(CURLOPT_VERBOSE, 1L); // Only the trace tells which command was refused, and in what words.
        set(CURLOPT_DEBUGFUNCTION, &SmtpTalk::overhear);
        set(CURLOPT_DEBUGDATA, this);
    }

    static size_t giveText(char *buffer, size_t size, size_t count, void *text)
    {
        const size_t room = size * count;
        return static_cast<size_t>(static_cast<QBuffer *>(text)->read(buffer, static_cast<qint64>(room)));
    }

    static int wantsToStop(void *self, curl_off_t, curl_off_t, curl_off_t, curl_off_t)
    {
        auto &talk = *static_cast<SmtpTalk *>(self);
        if (talk.m_isStopped && talk.m_end.isForever())
            talk.m_end = QDeadlineTimer(talk.m_text.atEnd() ? Courier::lastPatience : 0s);
        return talk.m_end.hasExpired() ? 1 : 0;
    }

    static int overhear(CURL *, curl_infotype type, char *data, size_t size, void *self)
    {
        constexpr qsizetype longestRefusal = 300;
        auto &talk = *static_cast<SmtpTalk *>(self);
        const QByteArrayView line(data, static_cast<qsizetype>(size));
        const bool isRefusal = type == CURLINFO_HEADER_IN && (line.startsWith('4') || line.startsWith('5'));
        if (type == CURLINFO_HEADER_OUT && line.startsWith("RCPT TO:")) {
            talk.m_hasNamedRecipient = true;
            talk.m_refusal.clear();
        } else if (isRefusal && talk.m_refusal.isEmpty()) {
            talk.m_refusal = printable(QString::fromUtf8(line).left(longestRefusal)).simplified();
        }
        return 0;
    }

    Delivery::Outcome outcomeOfFailure() const
    {
        // Servers put off until RCPT their refusals to relay, or to serve without a login. Settings can mend those.
        static const QRegularExpression byPolicy(R"(^(530|5\d\d[ -]5\.7\.|5.*relay))",
                                                 QRegularExpression::CaseInsensitiveOption);
        if (!m_hasNamedRecipient || m_isStopped || m_refusal.startsWith("421"))
            return Delivery::Outcome::Outage;
        const bool isFinal = m_refusal.startsWith('5') && !byPolicy.match(m_refusal).hasMatch();
        return isFinal ? Delivery::Outcome::Refused : Delivery::Outcome::Deferred;
    }

    QString explain(CURLcode status) const
    {
        const QString server = m_settings.smtp.authority();
        const QString cause = printable(m_errorText[0] != '\0' ? m_errorText.data() : curl_easy_strerror(status));
        switch (status) {
        case CURLE_LOGIN_DENIED:
            return Tr::tr("The mail server %1 refused the login of %2. Check the login and the password.")
                .arg(server, m_settings.login);
        case CURLE_USE_SSL_FAILED:
            return Tr::tr("The mail server %1 offers no STARTTLS, so nothing was sent to it.").arg(server);
        case CURLE_PEER_FAILED_VERIFICATION:
            return Tr::tr(R"(The certificate of the mail server %1 is not trusted: %2. Check "smtp" and "ca_file".)")
                .arg(server, cause);
        default:
            return m_refusal.isEmpty() ? Tr::tr("Cannot send through the mail server %1: %2.").arg(server, cause)
                                       : Tr::tr("The mail server %1 answered: “%2”.").arg(server, m_refusal);
        }
    }

    Delivery verdictOn(CURLcode status) const
    {
        return status == CURLE_OK ? Delivery() : Delivery{outcomeOfFailure(), explain(status)};
    }

    const MailSettings &m_settings;
    const std::atomic_bool &m_isStopped;
    QBuffer m_text;
    QDeadlineTimer m_end{QDeadlineTimer::Forever};
    bool m_hasNamedRecipient = false;
    QString m_refusal;
    std::array<char, CURL_ERROR_SIZE> m_errorText{};
    CURLcode m_setupStatus = CURLE_OK;
    /// Last, because it calls back until it is gone.
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> m_curl{curl_easy_init(), curl_easy_cleanup};
};

} // namespace

Delivery Courier::bySmtp(const Message &message) const
{
    [[maybe_unused]] static const CURLcode initialised = curl_global_init(CURL_GLOBAL_DEFAULT);
    const Result<QByteArray> password = readSmtpPassword(m_settings);
    if (!password)
        return {Delivery::Outcome::Outage, password.error().message};
    return SmtpTalk(m_settings, m_isStopped).send(message, *password, m_patience);
}

} // namespace gpudesk
