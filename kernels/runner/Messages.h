#pragma once

// Every line that the runner prints, as docs/runner.md describes them. Only Messages.cpp knows that they are JSON.

#include "kernels/harness/Measurement.h"
#include "kernels/runner/ChildProcess.h"
#include "kernels/runner/Inventory.h"
#include "kernels/runner/Plan.h"

namespace runner {

std::string helloMessage();
std::string workloadsMessage(const std::vector<kernels::Workload> &workloads);
std::string devicesMessage(const Inventory &inventory);
std::string planMessage(std::size_t steps, const std::vector<kernels::Device> &devices, const Options &options);
std::string startedMessage(std::size_t index, const Step &step);
std::string peakMessage(const kernels::Device &device, const kernels::Peaks &peaks);
std::string resultMessage(const Step &step, const kernels::Measurement &measurement,
                          const kernels::Conditions &conditions, const kernels::Provenance &provenance);
std::string skippedMessage(const Step &step, const Outcome &outcome);
std::string compiledMessage(const std::string &file, const std::string &compiler, std::size_t bytes);
std::string doneMessage();
std::string errorMessage(const std::string &code, const std::string &message);

// What a child process hands back for the runner's own use.
std::string encodeDevices(const std::vector<kernels::Device> &devices);
std::vector<kernels::Device> decodeDevices(const std::string &encoded);
kernels::Peaks decodePeaks(const std::string &peakMessage);

/// Writes a line to standard output at once. Throws Refusal if nobody reads it any more.
void send(const std::string &message);

} // namespace runner
