#pragma once

#include "core/base/Reply.h"
#include "core/lab/Lab.h"

#include <QJsonObject>
#include <QUrl>

class QNetworkAccessManager;

/// A TensorHive server as a lab's ledger, and as a source of readings.
namespace gpudesk::hive {

struct Request
{
    QByteArray method;
    QString path; ///< Below the API's address, with its query.
    QJsonObject body{};
};

struct Answer
{
    int status = 0;
    QJsonValue body{}; ///< Undefined where it is not JSON.

    bool isSuccess() const { return status / 100 == 2; }
    /// The server's own words, in whichever of its shapes they come.
    QString words() const;
    /// For an answer that the caller has no better explanation of.
    Error toError() const;
};

/// Requests to the API, which it finds from the lab file's address. A certificate that does not verify ends them.
class Connection : public QObject
{
public:
    /// `lab` must have a TensorHive server. Nothing is contacted before the first request.
    explicit Connection(const Lab &lab) : m_lab(lab), m_address(lab.tensorHive->address) {}

    QUrl address() const { return m_address; }
    /// That passwords are readable on their way, or empty.
    QString caution() const;

    /// Any status of the server's is an answer. The reply fails where there is none, or only a proxy's, and the request
    /// may then have been carried out.
    Reply<Answer> send(const Request &request, const QByteArray &token = {});

private:
    enum class Redirects { Follow, Refuse };

    Reply<QUrl> api();
    Reply<QUrl> discover();
    Reply<QUrl> firstApiAmong(QList<QUrl> candidates);
    Reply<Answer> exchange(const QUrl &url, const Request &request, const QByteArray &token, Redirects redirects);

    const Lab &m_lab;
    const QUrl m_address;
    std::optional<Reply<QUrl>> m_api;
    QNetworkAccessManager *m_network = nullptr;
};

/// The API's address, from the `apiPath` that the web app at `webApp` announces.
Result<QUrl> apiAnnouncedBy(const QUrl &webApp, const QString &apiPath);

} // namespace gpudesk::hive
