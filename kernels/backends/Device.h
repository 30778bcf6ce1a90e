#pragma once

#include "kernels/backends/Property.h"

#include <array>
#include <cstddef>
#include <optional>
#include <string>

namespace kernels {

enum class BackendKind { Cpu, Cuda, OpenCl };
enum class DeviceKind { Cpu, Gpu, Other };

inline constexpr std::array allBackends{BackendKind::Cpu, BackendKind::Cuda, BackendKind::OpenCl};

std::string nameOf(BackendKind backend);

/// A processor or card as one back end sees it. A card reached through both CUDA and OpenCL is two devices.
struct Device
{
    BackendKind backend = BackendKind::Cpu;
    int index = 0; ///< Among the devices of its back end.
    DeviceKind kind = DeviceKind::Cpu;
    std::string name;
    std::optional<std::string> driver;
    std::optional<std::string> uuid;     ///< As nvidia-smi prints it.
    std::optional<std::string> pciBusId; ///< "0000:01:00".
    std::size_t memoryBytes = 0;
    std::optional<std::size_t> freeBytes; ///< When it was listed.
    int computeUnits = 0;                 ///< Threads of a processor, multiprocessors of a card.
    bool hasFp64 = true;
    bool hasFp64TensorCores = false; ///< That this back end can reach, and that beat the ordinary units.
    bool hasWatchdog = false;        ///< It drives a display, so the driver ends kernels that run for long.
    Properties properties;           ///< Only where a device query was asked for.

    /// "cpu", "cuda:0", "opencl:1".
    std::string id() const;
};

using UuidBytes = std::array<unsigned char, 16>;

std::string formatUuid(const UuidBytes &bytes);
std::string formatPciBusId(unsigned domain, unsigned bus, unsigned slot);

} // namespace kernels
