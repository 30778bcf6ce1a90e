#include "tests/fuzz/Parsers.h"
#include "tests/testlab/Testing.h"

#include <QRandomGenerator>

namespace gpudesk::fuzz {
namespace {

/// A few bytes changed, cut out, copied from elsewhere, or replaced by what is special in some format.
QByteArray damaged(const QByteArray &seed, QRandomGenerator &random)
{
    static const QByteArrayList splinters =
        QByteArray("{ } [ ] ( ) < > \" ' \\ , : ; = | % \n \r \t - . 0 -1 nan 1e999 null \\ud800 \xc3 "
                   "2147483647 9223372036854775807")
            .split(' ');
    QByteArray bytes = seed;
    for (int edits = random.bounded(1, 5); edits > 0; --edits) {
        const qsizetype place = random.bounded(bytes.size() + 1);
        const QByteArrayList patches{splinters[random.bounded(splinters.size())],
                                     QByteArray(1, char(random.bounded(256))),
                                     seed.mid(random.bounded(seed.size()), 20), QByteArray()};
        const qsizetype removed = std::min<qsizetype>(random.bounded(4), bytes.size() - place);
        bytes.replace(place, removed, patches[random.bounded(patches.size())]);
    }
    return random.bounded(20) == 0 ? bytes.left(random.bounded(bytes.size() + 1)) : bytes;
}

TEST(ParserFuzz, EachParserTakesItsSeedsAndKeepsItsPromisesOnDamagedOnes)
{
    for (const Parser &parser : parsers()) {
        SCOPED_TRACE(qPrintable(parser.name));
        for (const QByteArray &seed : parser.seeds)
            ASSERT_EQ(parser.read(seed), Verdict::Taken) << seed.constData();

        QRandomGenerator random(527);
        int taken = 0;
        for (int round = 0; round < parser.rounds; ++round) {
            const QByteArray bytes = damaged(parser.seeds[round % parser.seeds.size()], random);
            const Verdict verdict = parser.read(bytes);
            ASSERT_NE(verdict, Verdict::BrokenPromise) << bytes.toPercentEncoding().constData();
            taken += verdict == Verdict::Taken ? 1 : 0;
        }
        EXPECT_GT(taken, 0) << "No damaged input got past the first check.";
    }
}

} // namespace
} // namespace gpudesk::fuzz
