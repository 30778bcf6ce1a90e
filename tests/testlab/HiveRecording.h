#pragma once

#include "tests/testlab/HttpFront.h"

#include <QJsonObject>

namespace gpudesk {

/**
 * What a real TensorHive answered in one test, as a file of JSON lines.
 *
 * Requests that change the server must come again in their order. Those that only read may come in any order and
 * number, and get what the server said after that many changes.
 */
class HiveRecording
{
public:
    void load(const QString &path);
    /// Tokens are replaced by stand-ins that hold the same claims.
    void save(const QString &path) const;

    void add(const HttpRequest &request, const HttpAnswer &answer);
    std::optional<HttpAnswer> replay(const HttpRequest &request);

private:
    struct Exchange
    {
        int changes = 0; ///< Before it.
        QString request;
        HttpAnswer answer;
    };

    const Exchange *latest(const QString &request) const;

    QList<Exchange> m_exchanges;
    int m_changes = 0;
};

} // namespace gpudesk
