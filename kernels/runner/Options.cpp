#include "kernels/runner/Options.h"

#include "kernels/backends/Text.h"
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

template <typename T>
void addOnce(std::vector<T> &list, const T &item)
{
    if (std::find(list.begin(), list.end(), item) == list.end())
        list.push_back(item);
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

std::size_t asSize(const Value &value)
{
    return value.number(1);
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
    const Option nvrtc{"--nvrtc", Option::Switch,
                       [](Options &o, const Value &) { o.backendOptions.forceNvrtc = true; }};
    const auto valued = [](const char *name, void (*apply)(Options &, const Value &)) {
        return Option{name, Option::WithValue, apply};
    };
    const Option backend = valued("--backend", [](auto &o, auto &v) { o.backends = v.list(asBackend); });
    const Option gpus = valued("--gpus", [](auto &o, auto &v) { o.gpus = v.list(asWord); });
    const Option device = valued("--device", [](auto &o, auto &v) { o.devices = v.list(asWord); });
    const Option size = valued("--size", [](auto &o, auto &v) { o.sizes = v.list(asSize); });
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
         {backend, gpus, device, size, threads, quick, attended, seed, deadline, nvrtc, cudaHome}},
        {"compile", Command::Compile, {arch, cudaHome}},
    };
}

void completeBench(Options &options)
{
    if (options.workloads.empty()) {
        for (const Workload &workload : allWorkloads())
            options.workloads.push_back(&workload);
    }
    for (const Workload *workload : options.workloads) {
        for (const std::size_t size : options.sizes) {
            if (size > workload->maxSize) {
                throw BadArguments(text("Size ", size, " is too large for ", workload->name, ", which takes 1 to ",
                                        workload->maxSize, " (", workload->sizeUnit, ")."));
            }
        }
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
            addOnce(options.workloads, &choose("workload", *word, allWorkloads(), byName));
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
