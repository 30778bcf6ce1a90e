#include "core/remote/Turnstile.h"

#include "tests/testlab/Testing.h"

#include <future>

namespace gpudesk {
namespace {

std::future<void> passThrough(Turnstile &turnstile, const std::stop_token &stop = {})
{
    return std::async(std::launch::async, [&turnstile, stop] { const Turnstile::Turn turn(turnstile, stop); });
}

TEST(Turnstile, KeepsAThreadWaitingUntilAPlaceIsFree)
{
    Turnstile turnstile(1, 1h);
    std::optional<Turnstile::Turn> first(std::in_place, turnstile, std::stop_token());
    const std::future<void> second = passThrough(turnstile);
    EXPECT_EQ(second.wait_for(100ms), std::future_status::timeout);
    first.reset();
    EXPECT_EQ(second.wait_for(1min), std::future_status::ready);
}

TEST(Turnstile, LetsAThreadPastOneThatIsStuck)
{
    Turnstile turnstile(1, 10ms);
    const Turnstile::Turn stuck(turnstile, {});
    EXPECT_EQ(passThrough(turnstile).wait_for(1min), std::future_status::ready);
}

TEST(Turnstile, ReleasesAThreadThatIsToldToStop)
{
    Turnstile turnstile(1, 1h);
    const Turnstile::Turn stuck(turnstile, {});
    std::stop_source stop;
    const std::future<void> waiting = passThrough(turnstile, stop.get_token());
    stop.request_stop();
    EXPECT_EQ(waiting.wait_for(1min), std::future_status::ready);
}

} // namespace
} // namespace gpudesk
