#include "core/tensorhive/Connection.h"

#include "core/base/Text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QSslConfiguration>

namespace gpudesk::hive {
namespace {

/// The whole history of a busy lab is a few megabytes.
constexpr qint64 longestAnswerBytes = 64 << 20;
constexpr qsizetype mostCharactersQuoted = 300;

/// Qt reads only arrays and objects, and some answers are a bare string.
QJsonValue parseAnyJson(const QByteArray &text)
{
    return QJsonDocument::fromJson('[' + text + ']').array().at(0);
}

bool isLoopback(const QUrl &url)
{
    return url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
}

Result<> trustAlso(QNetworkRequest &request, const QString &certificate)
{
    if (certificate.isEmpty() || request.url().scheme() != "https")
        return Done();
    const QList<QSslCertificate> certificates = QSslCertificate::fromData(certificate.toUtf8());
    if (certificates.isEmpty())
        return Error::badFile(Tr::tr(R"(The lab file's "certificate" is not a certificate in PEM form.)"));
    QSslConfiguration tls = request.sslConfiguration();
    tls.addCaCertificates(certificates);
    request.setSslConfiguration(tls);
    return Done();
}

/// What a request has met with, until it is finished.
struct Mishaps
{
    QStringList certificate;
    bool isTooLong = false;
};

Result<Answer> answerIn(QNetworkReply &reply, const Mishaps &mishaps, Seconds patience)
{
    const QString server = reply.url().authority();
    if (!mishaps.certificate.isEmpty()) {
        return Error{"tensorhive-untrusted",
                     Tr::tr("The certificate of TensorHive at %1 does not verify, so nothing was sent: %2. If the lab "
                            "issues its own, put it in the lab file as \"certificate\" under [bookings].")
                         .arg(server, mishaps.certificate.join("; "))};
    }
    if (mishaps.isTooLong)
        return Error{"tensorhive-failed", Tr::tr("TensorHive's answer is over %1 MiB.").arg(longestAnswerBytes >> 20)};
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (reply.error() == QNetworkReply::NoError || status >= 400)
        return Answer{status, parseAnyJson(reply.readAll())};
    const QString cause = reply.error() == QNetworkReply::OperationCanceledError
                              ? Tr::tr("no answer within %1").arg(formatDuration(patience))
                              : printable(reply.errorString());
    return Error{"tensorhive-unreachable", Tr::tr("Cannot reach TensorHive at %1: %2.").arg(server, cause)};
}

/// A proxy's own page says nothing of a password, a token or a booking, whatever its status would mean from the API.
Result<Answer> unlessFromProxy(const QUrl &address, const Answer &answer)
{
    if (!answer.body.isUndefined())
        return answer;
    QString sentence;
    if (QList{502, 503, 504}.contains(answer.status)) {
        sentence = Tr::tr("TensorHive at %1 is down or restarting: the proxy before it answers with status %2. Try "
                          "again in a minute.");
    } else if (QList{401, 403, 407, 429}.contains(answer.status)) {
        sentence = Tr::tr("Cannot reach TensorHive at %1: a proxy before it refuses with status %2. It may admit only "
                          "the lab's own network.");
    } else {
        return answer;
    }
    return Error{"tensorhive-unreachable", sentence.arg(address.authority(), QString::number(answer.status))};
}

} // namespace

QString Answer::words() const
{
    const QString text = printable(body.toString(body["msg"].toString(body["detail"].toString()))).trimmed();
    const QString start = text.left(mostCharactersQuoted);
    return start.isEmpty() || start.back().isPunct() ? start : start + '.';
}

Error Answer::toError() const
{
    const QString sentence = isSuccess() ? Tr::tr("The server's answer is not what TensorHive would give.")
                                         : Tr::tr("TensorHive answered with status %1.").arg(status);
    return {"tensorhive-failed", QString(sentence + ' ' + words()).trimmed()};
}

Result<QUrl> apiAnnouncedBy(const QUrl &webApp, const QString &apiPath)
{
    QUrl api = webApp.resolved(QUrl(apiPath.endsWith('/') ? apiPath : apiPath + '/'));
    // As it is shipped, the server announces the address that it listens on, which from here is this computer.
    if (api.host() == "0.0.0.0" || (isLoopback(api) && !isLoopback(webApp)))
        api.setHost(webApp.host());
    if (api.scheme() == "https" || (api.scheme() == "http" && webApp.scheme() == "http"))
        return api;
    return Error{"tensorhive-untrusted",
                 Tr::tr("TensorHive's web app is encrypted, but names %1 as its API, which is not. Nothing was sent "
                        "there. Put the API's own address in the lab file.")
                     .arg(printable(apiPath))};
}

QString Connection::caution() const
{
    if (m_address.scheme() == "https" || isLoopback(m_address))
        return {};
    return Tr::tr("This address is not https, so your password crosses the network unencrypted.");
}

Reply<Answer> Connection::send(const Request &request, const QByteArray &token)
{
    return api().andThen(this, [this, request, token](const QUrl &base) {
        return exchange(base.resolved(QUrl(request.path)), request, token, Redirects::Refuse)
            .andThen(this, std::bind_front(unlessFromProxy, base));
    });
}

Reply<QUrl> Connection::api()
{
    if (m_lab.offline)
        return Error{"offline", Tr::tr("The bookings are in TensorHive, which is not contacted while offline.")};
    if (!m_api) {
        m_api.emplace(discover()).then(this, [this](const Result<QUrl> &found) {
            if (!found)
                m_api.reset();
        });
    }
    return *m_api;
}

Reply<QUrl> Connection::discover()
{
    return exchange(m_address.resolved(QUrl("static/config.json")), {"GET", {}}, {}, Redirects::Follow)
        .andThen(this, [this](const Answer &answer) -> Reply<QUrl> {
            if (answer.isSuccess() && answer.body["apiPath"].isString())
                return apiAnnouncedBy(m_address, answer.body["apiPath"].toString());
            return firstApiAmong({m_address, m_address.resolved(QUrl("api/"))});
        });
}

/// This is the one thing that the API tells without a login.
Reply<QUrl> Connection::firstApiAmong(QList<QUrl> candidates)
{
    if (candidates.isEmpty()) {
        return Error{"tensorhive-not-found",
                     Tr::tr("What answers at %1 is not TensorHive. See what a browser shows there: the lab file needs "
                            "the address that opens it.")
                         .arg(m_address.toString())};
    }
    const QUrl candidate = candidates.takeFirst();
    return exchange(candidate.resolved(QUrl("user/authorized_keys_entry")), {"GET", {}}, {}, Redirects::Refuse)
        .andThen(this, [this, candidate, candidates](const Answer &answer) -> Reply<QUrl> {
            if (answer.isSuccess() && answer.body.isString())
                return candidate;
            const Result<Answer> own = unlessFromProxy(candidate, answer);
            if (candidates.isEmpty() && (!own || answer.status >= 500))
                return own ? answer.toError() : own.error();
            return firstApiAmong(candidates);
        });
}

Reply<Answer> Connection::exchange(const QUrl &url, const Request &request, const QByteArray &token,
                                   Redirects redirects)
{
    QNetworkRequest http(url);
    http.setTransferTimeout(static_cast<int>(std::chrono::milliseconds(m_lab.timeout).count()));
    http.setAttribute(QNetworkRequest::RedirectPolicyAttribute, redirects == Redirects::Follow
                                                                    ? QNetworkRequest::NoLessSafeRedirectPolicy
                                                                    : QNetworkRequest::ManualRedirectPolicy);
    if (const Result<> trusted = trustAlso(http, m_lab.tensorHive->certificate); !trusted)
        return trusted.error();
    if (!token.isEmpty())
        http.setRawHeader("Authorization", "Bearer " + token);
    QByteArray body;
    if (!request.body.isEmpty()) {
        http.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
        body = QJsonDocument(request.body).toJson(QJsonDocument::Compact);
    }

    if (!m_network)
        m_network = new QNetworkAccessManager(this);
    QNetworkReply *reply = body.isEmpty() ? m_network->sendCustomRequest(http, request.method)
                                          : m_network->sendCustomRequest(http, request.method, body);
    const auto mishaps = std::make_shared<Mishaps>();
    connect(reply, &QNetworkReply::sslErrors, this, [mishaps](const QList<QSslError> &errors) {
        for (const QSslError &error : errors)
            mishaps->certificate << error.errorString();
    });
    connect(reply, &QNetworkReply::downloadProgress, this, [reply, mishaps](qint64 bytes) {
        if (bytes > longestAnswerBytes && !std::exchange(mishaps->isTooLong, true))
            reply->abort();
    });
    const Promise<Answer> promise;
    connect(reply, &QNetworkReply::finished, this, [this, reply, mishaps, promise] {
        promise.resolve(answerIn(*reply, *mishaps, m_lab.timeout));
        reply->deleteLater();
    });
    return promise.reply();
}

} // namespace gpudesk::hive
