#include "kernels/runner/Selection.h"

#include "kernels/backends/Lists.h"
#include "kernels/backends/Text.h"
#include "kernels/runner/Refusal.h"

namespace runner {
namespace {

using namespace kernels;

template <typename Item, typename Key, typename KeyOf>
void keepOnly(std::vector<Item> &items, const std::vector<Key> &keys, KeyOf keyOf)
{
    const auto isUnwanted = [&](const Item &item) { return !keys.empty() && !contains(keys, keyOf(item)); };
    items.erase(std::remove_if(items.begin(), items.end(), isUnwanted), items.end());
}

BadArguments misfit(const OwnKernel &own, const std::vector<Workload> &candidates)
{
    std::vector<std::string> names;
    for (const Workload &workload : candidates) {
        for (const std::string &name : kernelNamesOf(workload, own.backend))
            names.push_back(name);
    }
    if (!names.empty())
        return BadArguments(text(own.file, " must define one of these kernels: ", join(names), '.'));

    for (const Workload &workload : allWorkloads()) {
        if (workload.starter)
            names.push_back(workload.name);
    }
    return BadArguments(text(candidates.front().name, " takes no kernel of your own. These do: ", join(names), '.'));
}

void addOwnVersion(std::vector<Workload> &workloads, const OwnKernel &own, bool keepOthers)
{
    if (std::none_of(workloads.begin(), workloads.end(), [&](const Workload &each) { return own.isFor(each); }))
        throw misfit(own, workloads);
    for (Workload &workload : workloads) {
        if (own.isFor(workload))
            workload.versions.push_back(own.versionOf(workload));
        else if (!keepOthers)
            workload.versions.clear();
    }
}

void narrow(Workload &workload, const Selection &selection)
{
    if (workload.precisions.front() != Precision::None)
        keepOnly(workload.precisions, selection.precisions, [](Precision precision) { return precision; });
    if (workload.operations.size() > 1)
        keepOnly(workload.operations, selection.operations, [](const Operation &operation) { return operation.name; });
    keepOnly(workload.versions, selection.variants, [](const Version &version) { return version.variant; });
    for (Version &version : workload.versions)
        version.isSlowToCompile = version.isSlowToCompile && selection.variants.empty();
}

} // namespace

std::vector<Workload> Selection::apply() const
{
    std::vector<Workload> chosen = workloads.empty() ? allWorkloads() : std::vector<Workload>();
    for (const Workload *workload : workloads)
        chosen.push_back(*workload);
    if (ownKernel)
        addOwnVersion(chosen, *ownKernel, !workloads.empty());

    std::vector<Workload> left;
    for (Workload &workload : chosen) {
        narrow(workload, *this);
        if (!workload.versions.empty() && !workload.problemsOf(1).empty())
            left.push_back(workload);
    }
    if (left.empty())
        throw BadArguments("None of the chosen workloads has that precision, operation and variant.");
    return left;
}

std::vector<std::string> allOperations()
{
    std::vector<std::string> names;
    for (const Workload &workload : allWorkloads()) {
        for (const Operation &operation : workload.operations) {
            if (!operation.name.empty())
                addOnce(names, operation.name);
        }
    }
    return names;
}

std::vector<std::string> variantsOf(const std::vector<Workload> &workloads)
{
    std::vector<std::string> names;
    for (const Workload &workload : workloads) {
        for (const Version &version : workload.versions)
            addOnce(names, version.variant);
    }
    return names;
}

} // namespace runner
