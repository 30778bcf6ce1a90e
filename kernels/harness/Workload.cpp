#include "kernels/harness/Workload.h"

#include <stdexcept>

namespace kernels {

std::vector<Problem> Workload::problemsOf(Size size) const
{
    std::vector<Problem> problems;
    for (const Operation &operation : operations) {
        for (const Precision precision : precisions)
            problems.push_back({operation.onlySize.value_or(size.count), precision, operation.name, size.columns});
    }
    return problems;
}

const Version &Workload::version(BackendKind backend, const std::string &variant) const
{
    for (const Version &each : versions) {
        if (each.backend == backend && each.variant == variant)
            return each;
    }
    throw std::out_of_range(name + " has no version " + variant);
}

Problem splitByItems(const Problem &whole, std::size_t items)
{
    return {items, whole.precision, whole.operation};
}

Problem splitByRows(const Problem &whole, std::size_t rows)
{
    return {rows, whole.precision, whole.operation, whole.columns()};
}

const Workload &workloadNamed(const std::string &name)
{
    for (const Workload &workload : allWorkloads()) {
        if (workload.name == name)
            return workload;
    }
    throw std::out_of_range("The runner has no workload " + name + '.');
}

} // namespace kernels
