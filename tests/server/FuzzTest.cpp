#include "core/protocol/Fields.h"
#include "tests/testlab/TestServer.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace gpudesk {
namespace {

QString faultIn(const QByteArray &json, const std::function<void(const protocol::Fields &)> &read)
{
    const protocol::Fields fields(QJsonDocument::fromJson(json).object());
    read(fields);
    return outcomeOf(fields.result());
}

TEST(ProtocolFields, NameTheFirstFault)
{
    const auto number = [](const protocol::Fields &fields) { fields.objects("in", 1).at(0).integer("n", 1, 8); };
    EXPECT_EQ(faultIn(R"({"in":[{"n":8,"newer":0}]})", number), "ok");
    for (const QByteArray wrong : {"0", "9", "1.5", "1e300", "\"1\"", "true", "null"})
        EXPECT_THAT(faultIn(R"({"in":[{"n":)" + wrong + "}]}", number),
                    Says(R"("in.n" must be a whole number from 1 to 8)"));

    const auto time = [](const protocol::Fields &fields) { fields.instant("t"); };
    EXPECT_EQ(faultIn(R"({"t":"2027-01-11T09:00:00Z"})", time), "ok");
    for (const QByteArray wrong : {"now", "2027-02-30T09:00:00Z", "2027-01-11T09:00:00", "2027-01-11T09:00:00Z\\n",
                                   "1969-12-31T23:59:59Z", "9999-12-31T24:00:00Z"}) {
        EXPECT_THAT(faultIn(R"({"t":")" + wrong + "\"}", time), Says("bad-parameters")) << wrong.constData();
    }

    const auto names = [](const protocol::Fields &fields) { fields.texts("names", 2, 3); };
    EXPECT_EQ(faultIn(R"({"names":["a","bob"]})", names), "ok");
    for (const QByteArray wrong :
         {R"("a")", R"(["a","b","c"])", R"(["anna"])", R"(["a\u0000"])", R"(["\ud800"])", "[1]"})
        EXPECT_THAT(faultIn(R"({"names":)" + wrong + '}', names), Says("bad-parameters")) << wrong.constData();
}

/// Makes up parameters. It learns each method's fields from the server's complaints, so it gets past the readers of
/// methods that it has never heard of.
class ParameterFuzzer
{
public:
    /// With some of the optional fields.
    QJsonObject start()
    {
        QJsonObject parameters;
        for (const char *key :
             {"user", "host", "hosts", "end", "key", "limit", "booking", "reason", "dry_run", "policy"}) {
            if (m_random.bounded(5) == 0)
                parameters[key] = anyValue();
        }
        const QJsonObject booking{
            {"host", "gpu1"},
            {"slots", QJsonArray{pick({0, 1, 1, 63, 2147483647})}},
            {"id", pick({"1", "2", "-1", ""})},
            {"revision", pick({0, 1, 2})},
            {pick({"title", "user", "series", "kind", "students", "co_holders"}).toString(), anyValue()}};
        parameters["changes"] = QJsonArray{QJsonObject{{"booking", booking}}};
        return parameters;
    }

    /// False if `complaint` names no field.
    bool mend(QJsonObject &parameters, const QString &complaint)
    {
        static const QRegularExpression form(R"re(field "(.*)" must be (.*)\.$)re");
        const QRegularExpressionMatch match = form.match(complaint);
        if (match.hasMatch())
            parameters = with(parameters, match.captured(1).split('.'), valueThatIs(match.captured(2))).toObject();
        return match.hasMatch();
    }

private:
    static QJsonValue with(const QJsonValue &within, const QStringList &path, const QJsonValue &value)
    {
        if (path.isEmpty())
            return value;
        if (within.isArray())
            return QJsonArray{with(within[0], path, value)};
        QJsonObject object = within.toObject();
        object[path.first()] = with(object.value(path.first()), path.mid(1), value);
        return object;
    }

    QJsonValue pick(const QJsonArray &values) { return values[m_random.bounded(values.size())]; }
    QJsonValue anyText()
    {
        return pick(
            {"", "gpu1", "bob", "alice", "-x", "' OR 1=1 --", "%1 %n", "a\r\nb: \x1b[2J", "../..", QString(256, u'ż')});
    }
    QJsonValue anyNumber() { return pick({0, 1, 60, 3600, -1, 0.5, 2147483647, 9007199254740992.0, 1e308}); }
    QJsonValue anyTime()
    {
        const QString soon = formatIso(SystemClock().now() + 1h * m_random.bounded(-2, 48));
        return pick({soon, soon, soon, "1970-01-01T00:00:00Z", "9999-12-31T23:59:59Z"});
    }
    QJsonValue anyValue()
    {
        return pick(
            {anyText(), anyText(), anyNumber(), anyTime(), true, QJsonValue(), QJsonArray{anyText()}, QJsonObject()});
    }

    QJsonValue valueThatIs(const QString &expected)
    {
        if (expected.startsWith("one of "))
            return pick(QJsonArray::fromStringList(expected.mid(7).split(", ")));
        if (expected.contains("time") || expected.contains("earlier"))
            return anyTime();
        if (expected.contains("number"))
            return anyNumber();
        return expected.contains("text") ? pick({anyText(), anyValue()}) : anyValue();
    }

    QRandomGenerator m_random{527};
};

TEST(ProtocolFuzz, EveryMethodAnswersWhateverItsParameters)
{
    TestServer server("offline = true\n[roles.admins]\nusers = ['alice']\nadmin = true\n"
                      "[[hosts]]\nname = 'gpu1'\nssh = 'gpu1'\ngpus = ['RTX 4090 24GB', 'RTX 4090 24GB']");
    const auto link = server.link();
    ParameterFuzzer fuzzer;
    for (const auto &name : must(link->call("hello"))["methods"].toArray()) {
        const QString method = name.toString();
        int pastTheReader = 0;
        QJsonObject parameters = fuzzer.start();
        for (int calls = 0; calls < 400 && pastTheReader < 40; ++calls) {
            const QString outcome = outcomeOf(await(link->call(method, parameters)));
            ASSERT_THAT(outcome, Not(testing::AnyOf(Says("reply-lost:"), Says("server-away:"), Says("no-reply:"))))
                << qPrintable(method) << QJsonDocument(parameters).toJson().constData() << qPrintable(server.log());
            if (!fuzzer.mend(parameters, outcome)) {
                ++pastTheReader;
                parameters = fuzzer.start();
            }
        }
        EXPECT_GT(pastTheReader, 5) << qPrintable(method);
    }
    EXPECT_EQ(server.stop(), 0);
}

} // namespace
} // namespace gpudesk
