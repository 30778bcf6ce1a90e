#include "kernels/runner/DeviceChoice.h"

#include "kernels/backends/Text.h"
#include "kernels/runner/Refusal.h"

#include <gtest/gtest.h>

namespace runner::test {
namespace {

using namespace kernels;

Device makeDevice(BackendKind backend, int index, DeviceKind kind, std::optional<std::string> bus = {},
                  std::optional<std::string> uuid = {})
{
    Device device;
    device.backend = backend;
    device.index = index;
    device.kind = kind;
    device.pciBusId = std::move(bus);
    device.uuid = std::move(uuid);
    return device;
}

/// Two cards, which an old OpenCL driver lists the other way round and without UUIDs.
Inventory server()
{
    Inventory inventory{{Device(), makeDevice(BackendKind::Cuda, 0, DeviceKind::Gpu, "0000:01:00", "GPU-a"),
                         makeDevice(BackendKind::Cuda, 1, DeviceKind::Gpu, "0000:02:00", "GPU-b"),
                         makeDevice(BackendKind::OpenCl, 0, DeviceKind::Gpu, "0000:02:00"),
                         makeDevice(BackendKind::OpenCl, 1, DeviceKind::Gpu, "0000:01:00"),
                         makeDevice(BackendKind::OpenCl, 2, DeviceKind::Cpu)},
                        {}};
    shareUuids(inventory.devices);
    return inventory;
}

Inventory laptop()
{
    return {{Device(), makeDevice(BackendKind::OpenCl, 0, DeviceKind::Cpu)}, {{BackendKind::Cuda, "No driver."}}};
}

/// The chosen ids, or the refusal's code and message.
std::string choice(const Inventory &inventory, std::vector<std::string> arguments)
{
    arguments.insert(arguments.begin(), "bench");
    try {
        std::vector<std::string> ids;
        for (const Device &device : chooseDevices(inventory, parseOptions(arguments)))
            ids.push_back(device.id());
        return join(ids);
    } catch (const Refusal &refusal) {
        return text(refusal.code(), ": ", refusal.what());
    }
}

TEST(DeviceChoice, DefaultsToTheCpuAndTheFirstCard)
{
    EXPECT_EQ(choice(server(), {}), "cpu, cuda:0, opencl:1");
    EXPECT_EQ(choice(server(), {"--backend", "cuda"}), "cuda:0");
    EXPECT_EQ(choice(laptop(), {}), "cpu, opencl:0");
    EXPECT_EQ(choice(laptop(), {"--backend", "cpu,cuda"}), "cpu");
}

TEST(DeviceChoice, TakesNamedCardsOneAfterAnother)
{
    EXPECT_EQ(choice(server(), {"--gpus", "GPU-b,GPU-a"}), "cpu, cuda:1, opencl:0, cuda:0, opencl:1");
    EXPECT_EQ(choice(server(), {"--gpus", "GPU-b", "--backend", "opencl"}), "opencl:0");
    EXPECT_EQ(choice(server(), {"--device", "opencl:2,cpu"}), "cpu, opencl:2");
}

TEST(DeviceChoice, ExplainsARefusal)
{
    EXPECT_EQ(choice(server(), {"--gpus", "GPU-c"}),
              "bad-arguments: There is no GPU 'GPU-c'. Choose from: GPU-a, GPU-b.");
    EXPECT_EQ(choice(laptop(), {"--device", "cuda:0"}),
              "bad-arguments: There is no device 'cuda:0'. Choose from: cpu, opencl:0.");
    EXPECT_EQ(choice(laptop(), {"--backend", "cuda"}), "no-device: No device is left to run on. No driver.");
}

} // namespace
} // namespace runner::test
