#include "kernels/workloads/fft/Fft.h"
#include "kernels/backends/HostMemory.h"
#include "tests/kernels/Targets.h"

#include <algorithm>

namespace kernels::test {
namespace {

/// Two signals whose spectra are known without a transform, so that the reference itself is under test. In each, one
/// point is 1, which gives a wave; and there is a faint wave of 5 turns, which gives one point of 64.
class FftVerification : public testing::Test
{
protected:
    static constexpr std::size_t transforms = 2;
    static constexpr std::size_t turns = 5;

    FftVerification()
    {
        const auto turn = [](std::size_t steps) { return std::polar(1.0, 2 * M_PI * steps / fft::points); };
        for (std::size_t index = 0; index < transforms; ++index) {
            const std::size_t pulse = 1001 + 2 * index;
            for (std::size_t i = 0; i < fft::points; ++i) {
                signal(index)[i] = fft::Point(turn(i * turns) * (64.0 / fft::points) + (i == pulse ? 1.0 : 0.0));
                spectrum(index)[i] = fft::Point(std::conj(turn(i * pulse)) + (i == turns ? 64.0 : 0.0));
            }
        }
    }

    fft::Point *signal(std::size_t index) const { return m_signals.as<fft::Point>() + index * fft::points; }
    fft::Point *spectrum(std::size_t index) const { return m_spectra.as<fft::Point>() + index * fft::points; }

    /// Up to the values; empty if there is none.
    std::string mistake() const
    {
        const std::string sentence = fft::verify({transforms}, {m_signals}, {m_spectra}).mistake().value_or("");
        return sentence.substr(0, sentence.find(" is "));
    }

private:
    HostBuffer m_signals = allocatePageable(transforms * fft::points * sizeof(fft::Point));
    HostBuffer m_spectra = allocatePageable(m_signals.bytes);
};

TEST_F(FftVerification, AcceptsWhatTheDefinitionGives)
{
    EXPECT_EQ(mistake(), "");
}

TEST_F(FftVerification, CatchesTheInverseTransform)
{
    std::reverse(spectrum(1) + 1, spectrum(1) + fft::points);
    EXPECT_EQ(mistake(), "The imaginary part of point 1 of transform 1");
}

TEST_F(FftVerification, CatchesTheSpectrumOfAnotherSignal)
{
    std::copy_n(spectrum(0), fft::points, spectrum(1));
    EXPECT_EQ(mistake(), "The real part of point 1 of transform 1");
}

TEST_F(FftVerification, CatchesASmallInputThatWasLeftOut)
{
    signal(0)[77] += 0.001F;
    EXPECT_EQ(mistake(), "The real part of point 0 of transform 0");
}

TEST_F(FftVerification, CatchesOnePointThatIsTurnedByOneStepTooMany)
{
    spectrum(1)[0] *= fft::Point(fft::rootOfUnity(1));
    EXPECT_EQ(mistake(), "The imaginary part of point 0 of transform 1");
}

} // namespace
} // namespace kernels::test
