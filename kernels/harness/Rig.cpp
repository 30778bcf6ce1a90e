#include "kernels/harness/Rig.h"

#include "kernels/backends/HostMemory.h"
#include "kernels/backends/Text.h"
#include "kernels/backends/Translatable.h"

#include <algorithm>
#include <cstring>

namespace kernels {
namespace {

/// After each array of a user's kernel. A block that lacks its bounds check starts writing here.
constexpr std::size_t guardBytes = 1 << 16;
constexpr unsigned char guardByte = 0xA5;

} // namespace

Rig::Rig(Backend &backend, const Task &task, std::uint64_t seed) : m_backend(backend), m_task(task)
{
    Buffers buffers;
    for (const Array &array : task.workload.arrays(task.problem)) {
        const Mirror mirror = allocate(array);
        buffers.push_back(mirror.buffer);
        (array.role == Role::Output ? m_outputs : m_inputs).push_back(mirror);
        if (array.role == Role::InPlace)
            m_outputs.push_back({array, mirror.buffer, backend.allocateHost(array.bytes)});
    }
    m_launch = task.version.prepare(backend, task.problem, buffers);

    Random random(seed);
    task.workload.generate(task.problem, random, hostSides(m_inputs));
    sendInputs();
    backend.finish();
}

bool Rig::isPinned() const
{
    const auto pinned = [](const Mirror &mirror) { return mirror.onHost.pinned; };
    return std::all_of(m_inputs.begin(), m_inputs.end(), pinned)
           && std::all_of(m_outputs.begin(), m_outputs.end(), pinned);
}

void Rig::poisonOutputs() const
{
    constexpr unsigned char poison = 0xFF; // Not a number as a float or a double, and -1 as an integer.
    for (const Mirror &output : m_outputs) {
        if (output.isOnDevice())
            m_backend.fill(output.buffer, poison);
        else
            std::memset(output.onHost.as<void>(), poison, output.onHost.bytes);
    }
}

void Rig::sendInputs() const
{
    for (const Mirror &input : m_inputs) {
        if (input.isOnDevice())
            m_backend.upload(input.onHost, input.buffer);
    }
}

void Rig::restoreInPlaceInputs() const
{
    for (const Mirror &input : m_inputs) {
        if (input.array.role == Role::InPlace)
            m_backend.upload(input.onHost, input.buffer);
    }
}

void Rig::fetchOutputs() const
{
    for (const Mirror &output : m_outputs) {
        if (output.isOnDevice())
            m_backend.download(output.buffer, output.onHost);
    }
}

Verdict Rig::check() const
{
    Verdict verdict = m_task.workload.verify(m_task.problem, hostSides(m_inputs), outputs());
    for (const std::vector<Mirror> *mirrors : {&m_outputs, &m_inputs}) {
        for (const Mirror &mirror : *mirrors) {
            if (const auto trespass = m_task.version.ownFile ? findTrespass(mirror) : std::nullopt)
                verdict.reject(*trespass);
        }
    }
    return verdict;
}

std::optional<std::string> Rig::findTrespass(const Mirror &mirror) const
{
    const std::size_t bytes = mirror.array.bytes;
    const HostBuffer whole = allocatePageable(bytes + guardBytes);
    m_backend.download({mirror.buffer.handle, whole.bytes}, whole);
    m_backend.finish();

    const auto *start = whole.as<unsigned char>();
    const bool isInput = mirror.array.role == Role::Input;
    if (std::any_of(start + bytes, start + whole.bytes, [](unsigned char byte) { return byte != guardByte; }))
        return text("It wrote past the end of an ", isInput ? "input" : "output", ". Check your bounds.");
    if (isInput && std::memcmp(start, mirror.onHost.as<void>(), bytes) != 0)
        return translatable("It changed one of its inputs.");
    return std::nullopt;
}

HostBuffers Rig::hostSides(const std::vector<Mirror> &mirrors)
{
    HostBuffers buffers;
    for (const Mirror &mirror : mirrors)
        buffers.push_back(mirror.onHost);
    return buffers;
}

Rig::Mirror Rig::allocate(const Array &array) const
{
    if (m_task.version.ownFile) {
        const Buffer guarded = m_backend.allocate(roundUp(array.bytes, guardBytes) + guardBytes);
        m_backend.fill(guarded, guardByte);
        return {array, {guarded.handle, array.bytes}, m_backend.allocateHost(array.bytes)};
    }
    if (array.place == Place::Device)
        return {array, m_backend.allocate(array.bytes), m_backend.allocateHost(array.bytes)};
    const HostBuffer memory =
        array.place == Place::PinnedHost ? m_backend.allocateHost(array.bytes) : allocatePageable(array.bytes);
    return {array, {memory.memory, array.bytes}, memory};
}

} // namespace kernels
