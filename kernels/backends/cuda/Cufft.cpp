#include "kernels/backends/cuda/Cufft.h"

#include "kernels/backends/Text.h"
#include "kernels/backends/Translatable.h"
#include "kernels/backends/Unsupported.h"

namespace kernels {

Cufft::Cufft(CudaBackend &cuda, int points, int transforms) : m_library(cuda.toolkit().openCufft()), m_cuda(cuda)
{
    cuda.onCard();
    Plan plan = 0;
    check(makePlan(&plan, points, complexToComplex, transforms));
    m_plan.reset(new Plan(plan), [destroy = destroyPlan](const Plan *owned) {
        destroy(*owned);
        delete owned;
    });
    cuda.record("library",
                text("cuFFT ", property(MajorVersion), '.', property(MinorVersion), '.', property(PatchLevel)));
}

void Cufft::transform(Point *input, Point *output) const
{
    m_cuda.onCard();
    check(execute(*m_plan, input, output, forward));
}

void Cufft::check(Status status)
{
    if (status == AllocationFailed)
        throw Unsupported(translatable("The card has too little free memory for cuFFT."));
    if (status != Success)
        throw std::runtime_error(text("cuFFT failed with status ", status, '.'));
}

int Cufft::property(Property which) const
{
    int value = 0;
    check(getProperty(which, &value));
    return value;
}

} // namespace kernels
