#include "kernels/runner/Options.h"

#include "kernels/backends/Lists.h"
#include "kernels/backends/Text.h"
#include "kernels/harness/Limits.h"
#include "kernels/runner/KernelFile.h"
#include "kernels/runner/Refusal.h"

#include <charconv>

namespace runner {
namespace {

using namespace kernels;

/// The one of `choices` that has this name.
template <typename Choices, typename NameOf>
const auto &choose(const std::string &what, const std::string &name, const Choices &choices, NameOf nameOfChoice)
{
    std::vector<std::string> names;
    for (const auto &choice : choices) {
        names.push_back(nameOfChoice(choice));
        if (names.back() == name)
            return choice;
    }
    const std::string mistake =
        name.empty() ? text("No ", what, " was given.") : text("There is no ", what, " '", name, "'.");
    throw BadArguments(text(mistake, " Choose from: ", join(names), '.'));
}

/// What follows an option on the command line.
struct Value
{
    std::string option;
    std::string content;

    std::uint64_t number(std::uint64_t least, std::uint64_t most = std::numeric_limits<std::int64_t>::max()) const
    {
        std::uint64_t parsed = 0;
        const char *end = content.data() + content.size();
        const auto [stop, error] = std::from_chars(content.data(), end, parsed);
        if (error != std::errc() || stop != end || parsed < least || parsed > most) {
            const bool isOpen = most == std::numeric_limits<std::int64_t>::max();
            throw BadArguments(text(option, " takes a whole number from ", least, isOpen ? " up" : text(" to ", most),
                                    ", not '", content, "'."));
        }
        return parsed;
    }

    /// The comma-separated items, each converted, without repeats.
    template <typename Convert>
    auto list(Convert convert) const
    {
        std::vector<decltype(convert(*this))> items;
        std::istringstream stream(content + ',');
        for (std::string item; std::getline(stream, item, ',');)
            addOnce(items, convert(Value{option, item}));
        return items;
    }
};

std::string asWord(const Value &value)
{
    return value.content;
}

/// "4096", or rows by columns: "256x4096".
Size asSize(const Value &value)
{
    for (const std::string by : {"x", "X", "×"}) {
        if (const std::size_t at = value.content.find(by); at != std::string::npos) {
            return {Value{value.option, value.content.substr(0, at)}.number(1),
                    Value{value.option, value.content.substr(at + by.size())}.number(1)};
        }
    }
    return value.number(1);
}

std::string oneOf(const std::string &what, const Value &value, const std::vector<std::string> &words)
{
    return choose(what, value.content, words, [](const std::string &word) { return word; });
}

Precision asPrecision(const Value &value)
{
    return oneOf("precision", value, {"fp32", "fp64"}) == "fp32" ? Precision::Fp32 : Precision::Fp64;
}

std::string asOperation(const Value &value)
{
    return oneOf("operation", value, allOperations());
}

std::string asVariant(const Value &value)
{
    std::vector<std::string> variants = variantsOf(allWorkloads());
    variants.emplace_back("own");
    return oneOf("variant", value, variants);
}

BackendKind asBackend(const Value &value)
{
    return choose("back end", value.content, allBackends, [](BackendKind backend) { return nameOf(backend); });
}

struct Option
{
    enum Form { Switch, WithValue };

    std::string name;
    Form form;
    void (*apply)(Options &, const Value &);
};

struct Grammar
{
    std::string name;
    Command command;
    std::vector<Option> options;
};

std::vector<Grammar> grammars()
{
    const Option attended{"--attended", Option::Switch, [](Options &o, const Value &) { o.attended = true; }};
    const Option quick{"--quick", Option::Switch, [](Options &o, const Value &) { o.effort = Effort::Quick; }};
    const Option sweep{"--sweep", Option::Switch, [](Options &o, const Value &) { o.sweep = true; }};
    const Option nvrtc{"--nvrtc", Option::Switch,
                       [](Options &o, const Value &) { o.backendOptions.forceNvrtc = true; }};
    const auto valued = [](const char *name, void (*apply)(Options &, const Value &)) {
        return Option{name, Option::WithValue, apply};
    };
    const Option backend = valued("--backend", [](auto &o, auto &v) { o.backends = v.list(asBackend); });
    const Option gpus = valued("--gpus", [](auto &o, auto &v) { o.gpus = v.list(asWord); });
    const Option device = valued("--device", [](auto &o, auto &v) { o.devices = v.list(asWord); });
    const Option size = valued("--size", [](auto &o, auto &v) { o.sizes = v.list(asSize); });
    const Option precision =
        valued("--precision", [](auto &o, auto &v) { o.selection.precisions = v.list(asPrecision); });
    const Option operation =
        valued("--operation", [](auto &o, auto &v) { o.selection.operations = v.list(asOperation); });
    const Option variant = valued("--variant", [](auto &o, auto &v) { o.selection.variants = v.list(asVariant); });
    const Option kernel = valued("--kernel", [](auto &o, auto &v) { o.kernelPath = v.content; });
    const Option kernelBytes =
        valued("--kernel-bytes", [](auto &o, auto &v) { o.kernelBytes = v.number(0, mostKernelBytes); });
    const Option threads = valued("--threads", [](auto &o, auto &v) { o.backendOptions.threads = v.number(1, 1024); });
    const Option seed = valued("--seed", [](auto &o, auto &v) { o.seed = v.number(0); });
    const Option deadline = valued("--deadline", [](auto &o, auto &v) { o.deadline = Seconds(v.number(1, 86400)); });
    const Option cudaHome = valued("--cuda-home", [](auto &o, auto &v) { o.backendOptions.cudaHome = v.content; });
    const Option arch = valued("--arch", [](auto &o, auto &v) { o.architecture = v.number(35, 999); });

    return {
        {"workloads", Command::Workloads, {attended}},
        {"devices", Command::Devices, {attended, deadline}},
        {"bench",
         Command::Bench,
         {backend, gpus, device, size, sweep, precision, operation, variant, kernel, kernelBytes, threads, quick,
          attended, seed, deadline, nvrtc, cudaHome}},
        {"compile", Command::Compile, {arch, cudaHome}},
    };
}

void completeBench(Options &options)
{
    if (options.sweep && !options.sizes.empty())
        throw BadArguments("--sweep chooses the sizes itself, so it cannot go with --size.");
    if (options.kernelPath)
        options.selection.ownKernel = readOwnKernel(*options.kernelPath, options.kernelBytes);
    options.workloads = options.selection.apply();
    // Each counts in its own unit, so one that a size does not suit is merely skipped, as long as another takes it.
    for (const Size size : options.sizes) {
        const auto takesIt = [size](const Workload &workload) { return !checkSize(workload, size); };
        if (std::none_of(options.workloads.begin(), options.workloads.end(), takesIt))
            throw BadArguments(*checkSize(options.workloads.front(), size));
    }
}

} // namespace

Options parseOptions(const std::vector<std::string> &arguments)
{
    const auto byName = [](const auto &choice) { return choice.name; };
    const Grammar grammar = choose("command", arguments.empty() ? "" : arguments.front(), grammars(), byName);

    Options options;
    options.command = grammar.command;
    for (auto word = arguments.begin() + 1; word != arguments.end(); ++word) {
        if (options.command == Command::Bench && word->rfind('-', 0) != 0) {
            addOnce(options.selection.workloads, &choose("workload", *word, allWorkloads(), byName));
            continue;
        }
        const Option &option = choose("option", *word, grammar.options, byName);
        if (option.form == Option::WithValue && ++word == arguments.end())
            throw BadArguments(text(option.name, " needs a value."));
        option.apply(options, {option.name, *word});
    }

    if (options.command == Command::Bench)
        completeBench(options);
    if (options.command == Command::Compile && options.architecture == 0)
        throw BadArguments("compile needs --arch, such as 61 for sm_61.");
    return options;
}

} // namespace runner
