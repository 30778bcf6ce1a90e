#include "core/tensorhive/SignUp.h"
#include "tests/core/tensorhive/HiveFixture.h"

namespace gpudesk::hive {
namespace {

INSTANTIATE_TEST_SUITE_P(, TensorHive, testing::Values(HiveKind::Recorded, HiveKind::Real),
                         testing::PrintToStringParamName());

TEST_P(TensorHive, IsFoundFromItsWebAppOrItsApiAndOnlyOverVerifiedTls)
{
    const auto logInAt = [this](const QString &address, const QString &moreLines = {}) {
        open(peer->labFile().replace(peer->address(), address) + moreLines);
        return outcomeOf(await(server->account().logIn("member", {TestHive::password})));
    };
    EXPECT_EQ(logInAt(peer->address()), "ok");
    EXPECT_EQ(logInAt(peer->address() + "api"), "ok");
    EXPECT_THAT(logInAt(peer->address() + "elsewhere"), Says("tensorhive-not-found:"));

    int requests = 0;
    peer->intercept = [&requests](const HttpRequest &) { return ++requests, TestHive::Fate::Served; };
    EXPECT_THAT(logInAt(peer->address(), "offline = true"), Says("offline:"));
    const auto trusting = [](const QByteArray &pem) { return "bookings.certificate = '''" + pem + "'''"; };
    const QByteArray ofAnotherName = peer->encrypt("DNS:other.invalid");
    EXPECT_THAT(logInAt(peer->address(), trusting(ofAnotherName)), AllOf(Says("untrusted:"), Says("host name")));
    const QByteArray certificate = peer->encrypt();
    EXPECT_THAT(logInAt(peer->address()), AllOf(Says("untrusted:"), Says("self-signed")));
    EXPECT_THAT(logInAt(peer->address(), trusting("none")), Says("PEM"));
    EXPECT_EQ(requests, 0);
    EXPECT_EQ(logInAt(peer->address(), trusting(certificate)), "ok");
}

TEST_P(TensorHive, RenewsItsTokensUntilTheUserLogsOut)
{
    open(peer->labFile());
    Account &account = server->account();
    EXPECT_THAT(outcomeOf(await(ledger->read({}))), Says("login-required:"));
    EXPECT_THAT(outcomeOf(await(account.logIn("member", {"wrong"}))), Says("does not take that password"));
    EXPECT_THAT(outcomeOf(await(account.logIn("stranger", {"wrong"}))), Says("has no user \"stranger\""));
    EXPECT_THAT(must(account.logIn("member", {TestHive::password})), Says("cannot be kept in the keyring"));

    QHash<QByteArray, QByteArray> tokens;
    QByteArrayList logins;
    peer->intercept = [&](const HttpRequest &request) {
        tokens[request.target] = request.token;
        if (request.target.startsWith("/api/user/"))
            logins << request.target.mid(10);
        return TestHive::Fate::Served;
    };
    const auto voidAccessToken = [&] {
        must(account.get("users"));
        EXPECT_EQ(peer->ask({"DELETE", "/api/user/logout", tokens["/api/users"]}).status, 200);
    };
    voidAccessToken();
    EXPECT_EQ(calendar().caller.name, "member");
    EXPECT_EQ(logins, QByteArrayList{"refresh"}) << "Four requests were turned down together.";

    voidAccessToken();
    EXPECT_EQ(peer->ask({"DELETE", "/api/user/logout/refresh_token", tokens["/api/user/refresh"]}).status, 200);
    must(account.get("users"));
    EXPECT_EQ(logins, (QByteArrayList{"refresh", "refresh", "login"}));

    EXPECT_EQ(must(account.logOut()), "");
    EXPECT_EQ(peer->ask({"GET", "/api/user/refresh", tokens["/api/user/logout/refresh_token"]}).status, 401);
    EXPECT_THAT(outcomeOf(await(ledger->read({}))), Says("login-required:"));
}

TEST_P(TensorHive, OutlastsTokensThatExpireAndAProxysPages)
{
    logIn("member");
    QByteArrayList logins;
    peer->intercept = [&](const HttpRequest &request) {
        if (request.target.startsWith("/api/user/"))
            logins << request.target.mid(10);
        if (request.body.contains("000000000011") && logins.isEmpty())
            peer->ageTokens(61s);
        return TestHive::Fate::Served;
    };
    must(ledger->book(wanted({0, 1, 2}, 1h, 2h)));
    EXPECT_EQ(bookings(), "member a 0,1,2 10:00-11:00") << "The token expired between two rows.";
    EXPECT_EQ(logins, QByteArrayList{"refresh"});

    Account &account = server->account();
    for (const auto &[status, words] : {std::pair(502, "down or restarting"), {401, "a proxy"}, {403, "a proxy"}}) {
        peer->proxyStatus = status;
        const auto namesTheProxy = AllOf(Says("tensorhive-unreachable:"), Says(words), Not(Says("<")));
        EXPECT_THAT(outcomeOf(await(account.get("users"))), namesTheProxy);
        EXPECT_THAT(outcomeOf(await(account.logIn("member", {TestHive::password}))), namesTheProxy);
        Connection fresh(lab);
        EXPECT_THAT(outcomeOf(await(signUpKey(fresh))), namesTheProxy);
    }
    peer->proxyStatus = 0;
    EXPECT_EQ(account.state(), Account::State::LoggedIn);

    must(ledger->book(wanted({0}, 3h, 4h)));
    peer->ageTokens(25h);
    must(account.get("users"));
    EXPECT_EQ(logins, (QByteArrayList{"refresh", "refresh", "login"}));
}

TEST_P(TensorHive, SignsUpWhoeverLetsItsKeyIn)
{
    open(peer->labFile());
    Connection &connection = server->account().connection();
    EXPECT_TRUE(must(signUpKey(connection)).startsWith("ssh-rsa AAAA"));
    const Applicant applicant{"newcomer", "newcomer@example.org", TestHive::password};
    EXPECT_THAT(outcomeOf(await(signUp(connection, applicant))), Says("key-missing:"));
    peer->admit("newcomer");
    EXPECT_THAT(outcomeOf(await(signUp(connection, {"newcomer", applicant.email, "short"}))), Says("at least 8"));
    must(signUp(connection, applicant));
    EXPECT_THAT(outcomeOf(await(signUp(connection, applicant))), Says("exists:"));
    must(server->account().logIn("newcomer", {TestHive::password}));
    EXPECT_THAT(outcomeOf(await(ledger->book(wanted({0}, 1h, 2h)))), Says("not-permitted:"));
}

TEST(AnnouncedApi, IsNeverThisComputerByMistakeNorLessSafeThanTheWebApp)
{
    const auto api = [](const char *webApp, const char *announced) {
        const Result<QUrl> url = apiAnnouncedBy(QUrl(webApp), announced);
        return url ? url->toString() : url.error().code;
    };
    EXPECT_EQ(api("http://lab.example:5000/", "http://0.0.0.0:1111/api"), "http://lab.example:1111/api/");
    EXPECT_EQ(api("http://lab.example:5000/", "http://localhost:1111/api"), "http://lab.example:1111/api/");
    EXPECT_EQ(api("https://lab.example/th/", "https://lab.example:443/th/api"), "https://lab.example:443/th/api/");
    EXPECT_EQ(api("https://lab.example/th/", "http://lab.example:1111/api"), "tensorhive-untrusted");
    EXPECT_EQ(api("http://lab.example/", "file:///etc/passwd"), "tensorhive-untrusted");
}

TEST(KeptHosts, LeavesANewerFileAlone)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("hosts");
    const KeptHosts kept(path);
    kept.save({"gpu1"});
    EXPECT_EQ(kept.load(), QStringList{"gpu1"});
    const QByteArray newer = R"({"version": 2, "hosts": ["gpu2"]})";
    putFile(path, newer);
    kept.save({"gpu3"});
    EXPECT_EQ(kept.load(), QStringList());
    EXPECT_EQ(contentsOf(path), newer);
}

TEST(SignUpKey, IsOneLineWithNothingBeforeTheKey)
{
    const HttpFront front([](const HttpRequest &) { return HttpAnswer{200, R"("ssh-rsa AAAA x\nssh-rsa BBBB y")"}; });
    const Lab lab = labFrom(QString("bookings.tensorhive = 'http://127.0.0.1:%1'").arg(front.port()));
    Connection connection(lab);
    EXPECT_THAT(outcomeOf(await(signUpKey(connection))), Says("not what TensorHive would give"));
}

} // namespace
} // namespace gpudesk::hive
