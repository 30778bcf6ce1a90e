#include "kernels/backends/Nvml.h"

#include "kernels/backends/SharedLibrary.h"

#include <set>

namespace kernels {
namespace {

/// NVIDIA's management library. Every reading is optional, so a missing function is just a call that fails.
class Nvml
{
public:
    enum Result : int { Success = 0, FunctionNotFound = 13 };
    using Card = struct NvmlHandle *;

    static const Nvml &instance()
    {
        static const Nvml nvml;
        return nvml;
    }

    /// The types of the arguments must be exactly those of the function's parameters.
    template <typename... Arguments>
    Result call(const char *name, Arguments... arguments) const
    {
        if (!m_library)
            return FunctionNotFound;
        Result (*function)(Arguments...) = m_library->find(name);
        return function ? function(arguments...) : FunctionNotFound;
    }

    /// Calls a function whose last parameter receives the value.
    template <typename Value, typename... Arguments>
    std::optional<Value> read(const char *name, Arguments... arguments) const
    {
        Value value{};
        return call(name, arguments..., &value) == Success ? std::optional(value) : std::nullopt;
    }

private:
    Nvml() { call("nvmlInit_v2"); }

    std::optional<SharedLibrary> m_library = SharedLibrary::openDriver("libnvidia-ml.so.1");
};

class NvmlSensors final : public Sensors
{
public:
    explicit NvmlSensors(Nvml::Card card) : m_card(card) {}

    bool isThrottled() const override
    {
        constexpr unsigned long long hardwareSlowdown = 0x08;
        constexpr unsigned long long softwareThermal = 0x20;
        constexpr unsigned long long hardwareThermal = 0x40;
        constexpr unsigned long long powerBrake = 0x80;
        const auto reasons = m_nvml.read<unsigned long long>("nvmlDeviceGetCurrentClocksThrottleReasons", m_card);
        return (reasons.value_or(0) & (hardwareSlowdown | softwareThermal | hardwareThermal | powerBrake)) != 0;
    }

    std::optional<unsigned> otherProcesses() const override
    {
        struct Process
        {
            unsigned id;
            unsigned long long usedBytes;
        };
        std::vector<Process> processes(1024);
        auto count = static_cast<unsigned>(processes.size());
        if (m_nvml.call("nvmlDeviceGetComputeRunningProcesses", m_card, &count, processes.data()) != Nvml::Success)
            return std::nullopt;
        // A process may be listed for CUDA and again for OpenCL. Ours is only counted off: in a container, the ids
        // that NVML gives are not the ones we see.
        std::set<unsigned> ids;
        for (unsigned i = 0; i < count; ++i)
            ids.insert(processes[i].id);
        return ids.empty() ? 0 : ids.size() - 1;
    }

    std::optional<std::size_t> freeBytes() const override
    {
        struct Memory
        {
            unsigned long long total, free, used;
        };
        const std::optional<Memory> memory = m_nvml.read<Memory>("nvmlDeviceGetMemoryInfo", m_card);
        return memory ? std::optional<std::size_t>(memory->free) : std::nullopt;
    }

    std::optional<unsigned> coreClockMhz() const override { return clock(MultiprocessorClock); }
    std::optional<unsigned> memoryClockMhz() const override { return clock(MemoryClock); }

    std::optional<double> energyJoules() const override
    {
        return fromMilli(m_nvml.read<unsigned long long>("nvmlDeviceGetTotalEnergyConsumption", m_card));
    }

    std::optional<double> powerWatts() const override
    {
        return fromMilli(m_nvml.read<unsigned>("nvmlDeviceGetPowerUsage", m_card));
    }

private:
    enum ClockType : int { MultiprocessorClock = 1, MemoryClock = 2 };

    std::optional<unsigned> clock(ClockType type) const
    {
        return m_nvml.read<unsigned>("nvmlDeviceGetClockInfo", m_card, type);
    }

    static std::optional<double> fromMilli(std::optional<double> thousandths)
    {
        return thousandths ? std::optional(*thousandths / 1000) : std::nullopt;
    }

    const Nvml &m_nvml = Nvml::instance();
    Nvml::Card m_card;
};

} // namespace

std::unique_ptr<Sensors> openSensors(const Device &device)
{
    if (device.uuid) {
        if (const auto card = Nvml::instance().read<Nvml::Card>("nvmlDeviceGetHandleByUUID", device.uuid->c_str()))
            return std::make_unique<NvmlSensors>(*card);
    }
    return std::make_unique<Sensors>();
}

std::optional<std::string> nvidiaDriverVersion()
{
    std::array<char, 80> version{};
    if (Nvml::instance().call("nvmlSystemGetDriverVersion", version.data(), unsigned{version.size()}) != Nvml::Success)
        return std::nullopt;
    return version.data();
}

} // namespace kernels
