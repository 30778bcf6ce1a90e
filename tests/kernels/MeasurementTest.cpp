#include "kernels/harness/Measurement.h"

#include "tests/kernels/Targets.h"

namespace kernels::test {
namespace {

struct ScriptedSensors : Sensors
{
    bool isThrottled() const override { return throttles(readings++); }
    std::optional<unsigned> otherProcesses() const override { return others; }

    std::function<bool(int reading)> throttles = [](int) { return false; };
    unsigned others = 0;
    mutable int readings = 0;
};

/// Measures `scale` turned into a workload that doubles in place, by a version that the test can make go wrong.
class Measuring : public testing::Test
{
protected:
    Measurement measureIt()
    {
        Workload inPlace = workloadNamed("scale");
        inPlace.arrays = [](const Problem &problem) {
            return std::vector<Array>{{Role::InPlace, problem.size * sizeof(int)}};
        };
        Version version = inPlace.versions.front();
        version.prepare = [this](Backend &, const Problem &, const Buffers &buffers) -> Launch {
            return [this, values = buffers[0].as<int>()] { run(values); };
        };
        return measure({*openCpu()}, {inPlace, version, {size}}, {m_sensors, m_peaks, Effort::Quick, 1});
    }

    static constexpr std::size_t size = 1000;
    ScriptedSensors m_sensors;
    Peaks m_peaks;
    std::size_t m_rightRuns = std::numeric_limits<std::size_t>::max();
    std::vector<int> m_firstInputs; ///< What each run found in the first element.

private:
    void run(int *values)
    {
        const int mistake = m_firstInputs.size() < m_rightRuns ? 0 : 1;
        m_firstInputs.push_back(values[0]);
        for (std::size_t i = 0; i < size; ++i)
            values[i] = 2 * values[i] + mistake;
    }
};

TEST_F(Measuring, GivesTheRateOfTheMedian)
{
    const Measurement result = measureIt();
    ASSERT_TRUE(result.speed);
    EXPECT_GE(result.speed->samples.times().size(), 10U);
    EXPECT_DOUBLE_EQ(result.speed->rate, 8e-9 * size / result.speed->samples.median().count());
    EXPECT_TRUE(result.speed->withTransfers.times().empty());
    EXPECT_EQ(result.problem, std::nullopt);
}

TEST_F(Measuring, RestoresInPlaceInputsBeforeEveryRun)
{
    measureIt();
    ASSERT_GT(m_firstInputs.size(), 10U);
    EXPECT_EQ(m_firstInputs, std::vector<int>(m_firstInputs.size(), m_firstInputs[0]));
}

TEST_F(Measuring, DoesNotTimeAWrongAnswer)
{
    m_rightRuns = 0;
    const Measurement result = measureIt();
    EXPECT_FALSE(result.verdict.isRight());
    EXPECT_FALSE(result.speed);
    EXPECT_EQ(result.problem, result.verdict.mistake());
    EXPECT_EQ(m_firstInputs.size(), 1U);
}

TEST_F(Measuring, DropsTheTimesOfAVersionThatWasRightOnlyAtFirst)
{
    m_rightRuns = 1;
    const Measurement result = measureIt();
    EXPECT_FALSE(result.verdict.isRight());
    EXPECT_FALSE(result.speed);
}

TEST_F(Measuring, DropsAndCountsThrottledSamples)
{
    m_sensors.throttles = [](int reading) { return reading < 3; };
    const Measurement result = measureIt();
    ASSERT_TRUE(result.speed);
    EXPECT_EQ(result.throttledSamples, 3U);
    EXPECT_EQ(result.speed->samples.times().size() + 3, static_cast<std::size_t>(m_sensors.readings));
}

TEST_F(Measuring, SaysSoWhenNoSampleIsLeft)
{
    m_sensors.throttles = [](int) { return true; };
    const Measurement result = measureIt();
    EXPECT_TRUE(result.verdict.isRight());
    EXPECT_FALSE(result.speed);
    EXPECT_EQ(result.problem, "The card was throttled during every sample.");
}

TEST_F(Measuring, RefusesAnImpossibleRate)
{
    m_peaks.copyBytesPerSecond = 1;
    const Measurement result = measureIt();
    EXPECT_FALSE(result.speed);
    EXPECT_NE(result.problem.value_or("").find("times the device's peak"), std::string::npos);
}

TEST_F(Measuring, MarksAResultFromASharedCard)
{
    m_sensors.others = 1;
    EXPECT_EQ(measureIt().disturbance, "Another program was using the card.");
}

} // namespace
} // namespace kernels::test
