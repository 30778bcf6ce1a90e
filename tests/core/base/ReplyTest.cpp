#include "core/base/Turns.h"
#include "core/base/Worker.h"
#include "tests/testlab/Testing.h"

namespace gpudesk {
namespace {

TEST(Reply, ArrivesFromTheEventLoopEvenWhenKnown)
{
    QObject receiver;
    int value = 0;
    Reply<int>(7).then(&receiver, [&](const Result<int> &result) { value = *result; });
    EXPECT_EQ(value, 0);
    EXPECT_TRUE(eventually([&] { return value == 7; }));
}

TEST(Reply, IsDroppedOnceItsReceiverIsGone)
{
    for (const bool resolvedFirst : {false, true}) {
        const Promise<int> promise;
        auto receiver = std::make_unique<QObject>();
        bool called = false;
        promise.reply().then(receiver.get(), [&](const Result<int> &) { called = true; });
        if (resolvedFirst)
            promise.resolve(1);
        receiver.reset();
        promise.resolve(1);
        EXPECT_EQ(must(promise.reply()), 1);
        EXPECT_FALSE(called);
    }
}

TEST(Reply, OfAnAbandonedPromiseIsCancelled)
{
    const Reply<int> reply = Promise<int>().reply();
    EXPECT_THAT(outcomeOf(await(reply)), Says("cancelled:"));
}

TEST(Reply, ChainsStepsUntilOneFails)
{
    QObject receiver;
    const auto doubled = [](int value) { return Reply<int>(2 * value); };
    const auto refused = [](int) { return Result<int>(Error{"no", "No."}); };
    EXPECT_EQ(must(Reply<int>(3).andThen(&receiver, doubled).andThen(&receiver, doubled)), 12);
    EXPECT_EQ(outcomeOf(await(Reply<int>(3).andThen(&receiver, refused).andThen(&receiver, doubled))), "no: No.");
}

TEST(Reply, AndAlwaysGoesOnAfterAnError)
{
    QObject receiver;
    const Reply<int> failed = Error{"no", "No."};
    const auto orZero = [](const Result<int> &result) { return Result(result ? *result : 0); };
    const auto worded = [](const Result<int> &result) { return Reply<QString>(outcomeOf(result)); };
    EXPECT_EQ(must(Reply<int>(3).andAlways(&receiver, orZero)), 3);
    EXPECT_EQ(must(failed.andAlways(&receiver, orZero)), 0);
    EXPECT_EQ(must(failed.andAlways(&receiver, worded)), "no: No.");
}

TEST(Turns, StartAJobOnlyWhenTheLastIsOverEvenIfItFailed)
{
    QObject receiver;
    Turns turns;
    QList<int> started;
    const Promise<int> slow;
    const auto job = [&started](int number, const Reply<int> &reply) {
        return [&started, number, reply] {
            started << number;
            return reply;
        };
    };
    turns.take(&receiver, job(1, slow.reply()));
    const Reply<int> second = turns.take(&receiver, job(2, 7));
    ASSERT_TRUE(eventually([&] { return !started.isEmpty(); }));
    EXPECT_EQ(started, QList<int>{1});
    slow.resolve(Error{"no", "No."});
    EXPECT_EQ(must(second), 7);
}

TEST(Reply, WhenAllKeepsTheOrderOfTheQuestions)
{
    QObject receiver;
    const Promise<int> slow;
    const Reply<QList<int>> all = whenAll(&receiver, QList{slow.reply(), Reply<int>(2)});
    slow.resolve(1);
    EXPECT_EQ(must(all), (QList{1, 2}));
}

TEST(Worker, RunsJobsElsewhereAndFinishesThemAll)
{
    int finished = 0;
    {
        Worker worker;
        EXPECT_NE(must(worker.run([] { return Result<QThread *>(QThread::currentThread()); })),
                  QThread::currentThread());
        for (int i = 0; i < 100; ++i)
            worker.run([&] { return Result<int>(++finished); });
    }
    EXPECT_EQ(finished, 100);
}

} // namespace
} // namespace gpudesk
