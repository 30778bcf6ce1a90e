#include "tests/testlab/HiveRecording.h"

#include "core/base/Files.h"
#include "tests/testlab/Testing.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace gpudesk {
namespace {

bool changesServer(const HttpRequest &request)
{
    return request.method != "GET" || request.target.endsWith("/refresh");
}

QString requestLine(const HttpRequest &request)
{
    return QString::fromUtf8(QByteArrayList{request.method, request.target, request.body, request.token}.join(' '))
        .simplified();
}

QString withStandInTokens(QString text)
{
    static const QRegularExpression token(R"(eyJ0[\w-]+\.([\w-]+)\.[\w-]+)");
    int count = 0;
    for (auto found = token.match(text); found.hasMatch(); found = token.match(text)) {
        const QJsonDocument claims =
            QJsonDocument::fromJson(QByteArray::fromBase64(found.captured(1).toUtf8(), QByteArray::Base64UrlEncoding));
        const QByteArray kept =
            QJsonDocument({{"identity", claims["identity"]}, {"user_claims", claims["user_claims"]}})
                .toJson(QJsonDocument::Compact)
                .toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
        text.replace(found.captured(), claims["type"].toString() + '.' + kept + '.' + QString::number(++count));
    }
    return text;
}

} // namespace

void HiveRecording::load(const QString &path)
{
    for (const QByteArray &line : contentsOf(path).trimmed().split('\n')) {
        const QJsonDocument entry = QJsonDocument::fromJson(line);
        m_exchanges.append({entry["after"].toInt(),
                            entry["request"].toString(),
                            {entry["status"].toInt(), entry["text"].toString().toUtf8()}});
    }
}

void HiveRecording::save(const QString &path) const
{
    QString lines;
    for (const Exchange &each : m_exchanges) {
        const QJsonObject entry{{"after", each.changes},
                                {"request", each.request},
                                {"status", each.answer.status},
                                {"text", QString::fromUtf8(each.answer.body).simplified()}};
        lines += QString::fromUtf8(QJsonDocument(entry).toJson(QJsonDocument::Compact)) + '\n';
    }
    EXPECT_EQ(outcomeOf(writeFile(path, withStandInTokens(lines).toUtf8())), "ok");
}

void HiveRecording::add(const HttpRequest &request, const HttpAnswer &answer)
{
    const Exchange *earlier = changesServer(request) ? nullptr : latest(requestLine(request));
    const bool isOldNews = earlier && earlier->answer.status == answer.status
                           && (earlier->answer.body == answer.body || request.target.endsWith("/metrics"));
    if (!isOldNews)
        m_exchanges.append({m_changes, requestLine(request), answer});
    m_changes += changesServer(request) ? 1 : 0;
}

std::optional<HttpAnswer> HiveRecording::replay(const HttpRequest &request)
{
    const QString line = requestLine(request);
    const Exchange *found = latest(line);
    if (changesServer(request))
        return found && found->changes == m_changes++ ? std::optional(found->answer) : std::nullopt;
    // It may have overtaken a change that was sent beside it.
    const auto first = std::ranges::find(m_exchanges, line, &Exchange::request);
    return first == m_exchanges.end() ? std::nullopt : std::optional(found ? found->answer : first->answer);
}

const HiveRecording::Exchange *HiveRecording::latest(const QString &request) const
{
    const auto found = std::find_if(m_exchanges.rbegin(), m_exchanges.rend(), [&](const Exchange &each) {
        return each.request == request && each.changes <= m_changes;
    });
    return found == m_exchanges.rend() ? nullptr : &*found;
}

} // namespace gpudesk
