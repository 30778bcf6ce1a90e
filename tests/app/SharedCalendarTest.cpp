#include "tests/app/CommandsFixture.h"
#include "tests/testlab/TestServer.h"

namespace gpudesk {
namespace {

TEST_F(Commands, BookAtAServerUnderItsNameForYouAndListAnOldCalendarAsOld)
{
    TestServer server(R"(offline = true
                         hosts = [{name = "gpu1", gpus = ["2x A100"]}])");
    const QString atServer = " --server " + server.address();
    const QString booking = "book gpu1 --gpus 0 --from now --for 1h" + atServer;
    EXPECT_EQ(json(booking + " --user bob").failure(), "3 forbidden");
    EXPECT_EQ(json(booking + " --weekly 2")["booking"]["user"], "alice");
    const Outcome live = json("bookings" + atServer);
    EXPECT_EQ(live["bookings"].toArray().size(), 2);
    EXPECT_TRUE(live["outdated_since"].isNull());

    server.stop();
    const Outcome old = json("bookings" + atServer);
    EXPECT_EQ(old.failure(), "1 server-away");
    EXPECT_EQ(old["bookings"], live["bookings"]);
    EXPECT_TRUE(old["outdated_since"].isString());
    EXPECT_THAT(run("bookings" + atServer).output, Says("This calendar is old"));
    for (const QString &command : {booking, "find --for 1h" + atServer, "release 1" + atServer})
        EXPECT_EQ(json(command).failure(), "1 server-away") << qPrintable(command);
}

} // namespace
} // namespace gpudesk
