#include "kernels/workloads/nbody/Nbody.simd.h"
#include "tests/kernels/CpuAnswer.h"

namespace kernels::test {
namespace {

TEST(Nbody, PullsTwoBodiesTogetherByNewtonsLaw)
{
    const CpuAnswer answer("nbody", 2);
    answer.inputs[0].as<nbody::Body>()[0] = {0, 0, 0, 50};
    answer.inputs[0].as<nbody::Body>()[1] = {0, 6, 8, 200};
    answer.solve();
    const auto *accelerations = answer.outputs[0].as<nbody::Acceleration>();
    EXPECT_EQ(accelerations[0].x, 0);
    EXPECT_NEAR(accelerations[0].y, 2 * 0.6, 1e-5);
    EXPECT_NEAR(accelerations[1].z, -0.5 * 0.8, 1e-5);
    EXPECT_EQ(answer.mistake(), "");
}

TEST(Nbody, CatchesOneSourceDroppedOrDoubled)
{
    constexpr std::size_t bodies = 8191;
    const CpuAnswer answer("nbody", bodies);
    float &mass = answer.inputs[0].as<nbody::Body>()[bodies - 1].mass;
    EXPECT_NE(answer.mistakeWith(mass, 0.0F), "");
    EXPECT_NE(answer.mistakeWith(mass, 2 * mass), "");
}

TEST(Nbody, NamesAnAccelerationThatIsOffByATenthOfAPerCent)
{
    const CpuAnswer answer("nbody", 1000);
    answer.inputs[0].as<nbody::Body>()[123].y = 1; // At the edge, where the pulls do not cancel.
    answer.solve();
    answer.outputs[0].as<nbody::Acceleration>()[123].y *= 1.001F;
    EXPECT_EQ(subjectOf(answer.mistake()), "The acceleration of body 123 along y");
}

} // namespace
} // namespace kernels::test
