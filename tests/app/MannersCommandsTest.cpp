#include "core/lab/Person.h"
#include "tests/app/CommandsFixture.h"

namespace gpudesk {
namespace {

const QString tinyBench = "bench scale --quick --size 64 ";

TEST_F(Commands, BenchRefusesAnothersGpuAndAClosedHost)
{
    setLab(R"(hosts = [{name = "gpu1"}, {name = "gpu2", booking = "closed"}])");
    EXPECT_EQ(json("book gpu1 --gpus 1 --from now --for 2h --user anna").status, 0);
    const Outcome booked = json(tinyBench + "--host gpu1 --gpus 1");
    EXPECT_EQ(booked.failure(), "3 booked");
    EXPECT_THAT(booked.errors, Says("anna has booked GPU 1 of gpu1 until"));
    EXPECT_EQ(json(tinyBench + "--host gpu2 --backend cpu").failure(), "3 closed");
    EXPECT_FALSE(QFile::exists(servers.homeOf("gpu2") + "/.cache"));

    // The other host runs all the same, on GPU 0, where this very test seems to compute.
    const Outcome both = json(tinyBench + "--host gpu2,gpu1");
    EXPECT_EQ(both.failure(), "3 closed");
    EXPECT_EQ(both["results"][0]["host"], "gpu1");
    const QString load = "GPU 0 of gpu1 is in use by " + localUserName() + " (benchmark)";
    EXPECT_THAT(both.errors, Says("Warning: " + load));
    EXPECT_THAT(json("results")["hosts"][1]["warnings"][0].toString(), Says(load));
}

TEST_F(Commands, TheLabsRulesHoldOnThisComputerToo)
{
    setLab(R"(hosts = [{name = "local", booking = "closed"}])");
    EXPECT_EQ(json(tinyBench).failure(), "3 closed");
}

TEST_F(Commands, BenchMakesARequiredBookingOnlyWhenToldTo)
{
    setLab(R"(roles.student = {default = true, max_days = 1}
              hosts = [{name = "gpu[1-2]", booking = "required"}])");
    const Outcome refused = json(tinyBench + "--host gpu1");
    EXPECT_EQ(refused.failure(), "3 booking-required");
    EXPECT_THAT(refused.errors, Says("--book"));
    EXPECT_EQ(jsonInTerminal(tinyBench + "--host gpu1", "no\n").failure(), "3 booking-required");
    EXPECT_EQ(json(tinyBench + "--host gpu1 --book 2d").failure(), "3 too-long");
    EXPECT_EQ(json("bench --book matmull --host gpu1").failure(), "2 bad-arguments");
    EXPECT_EQ(json(tinyBench + "--host gpu1 --backend cpu").status, 0);
    EXPECT_EQ(json("bookings")["bookings"], QJsonArray());

    const Outcome asked = jsonInTerminal(tinyBench + "--host gpu1", "yes\n");
    EXPECT_EQ(asked.status, 0);
    EXPECT_THAT(asked.errors, Says("Book GPU 0 of gpu1 for 15 min?"));
    EXPECT_EQ(json(tinyBench + "--host gpu1,gpu2 --book").status, 0);
    const QJsonArray bookings = json("bookings")["bookings"].toArray();
    ASSERT_EQ(bookings.size(), 2);
    EXPECT_EQ(bookings[1]["host"], "gpu2");
    EXPECT_EQ(bookings[1]["user"], localUserName());
}

} // namespace
} // namespace gpudesk
