#include "core/remote/Secrets.h"
#include "tests/testlab/Testing.h"

namespace gpudesk {
namespace {

SecretUse annaAt(const QString &host)
{
    return {"anna", host, host == "door"};
}

Secrets acceptedAt(const QString &host)
{
    Secrets secrets;
    secrets.addTyped(annaAt(host), "secret", true);
    secrets.noteAccepted(annaAt(host), "secret");
    return secrets;
}

TEST(Secrets, AreSharedOnlyUnderTheSameLoginName)
{
    EXPECT_EQ(acceptedAt("a").find(annaAt("b")), "secret");
    EXPECT_FALSE(acceptedAt("a").find({"root", "b"}));
}

TEST(Secrets, ThatWorkElsewhereSurviveTwoRefusals)
{
    Secrets secrets = acceptedAt("a");
    for (const char *host : {"b", "c", "d"}) {
        EXPECT_TRUE(secrets.find(annaAt(host)));
        secrets.noteRefused(annaAt(host), "secret");
        EXPECT_FALSE(secrets.find(annaAt(host)));
    }
    EXPECT_FALSE(secrets.find(annaAt("e")));
    EXPECT_TRUE(secrets.find(annaAt("a")));
}

TEST(Secrets, OfAJumpHostAreTriedOnceBehindIt)
{
    Secrets secrets = acceptedAt("door");
    secrets.noteRefused(annaAt("a"), "secret");
    EXPECT_FALSE(secrets.find(annaAt("b")));
    EXPECT_TRUE(secrets.find(annaAt("door")));
}

TEST(Secrets, FromTheKeyringGoOnlyWhereTheyWereAccepted)
{
    Secrets later;
    later.addRemembered(acceptedAt("a").remembered());
    EXPECT_EQ(later.find(annaAt("a")), "secret");
    EXPECT_FALSE(later.find(annaAt("b")));
}

TEST(Secrets, AreRememberedOnlyIfWantedAndAccepted)
{
    Secrets secrets;
    secrets.addTyped(annaAt("a"), "untried", true);
    secrets.addTyped(annaAt("b"), "unwanted", false);
    secrets.noteAccepted(annaAt("b"), "unwanted");
    EXPECT_EQ(secrets.remembered(), "");
}

} // namespace
} // namespace gpudesk
