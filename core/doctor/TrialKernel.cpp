#include "core/doctor/TrialKernel.h"

namespace gpudesk {

BenchRequest trialRequest()
{
    BenchRequest request;
    request.workloads = QStringList{"matmul"};
    request.precisions = QStringList{"fp32"};
    request.variants = QStringList{"tuned"};
    request.backends = QStringList{"cuda", "opencl"};
    return request;
}

Reply<BenchResult> runTrialKernel(const RunnerAccess &access, const LabHost &host, const Device &device, QObject *owner)
{
    BenchRequest request = trialRequest();
    request.backends = QStringList{device.backend};
    request.quick = !device.isGpu(); // Only its answer is of interest.
    auto *call =
        new RunnerCall(access, host, request.runnerArguments({.host = host, .deviceIds = {device.id}}), {}, owner);

    const Promise<BenchResult> promise;
    const auto end = [call, promise](const Result<BenchResult> &result) {
        promise.resolve(result);
        call->deleteLater();
    };
    QObject::connect(call, &RunnerCall::messageReceived, call, [end](const QString &type, const QJsonObject &message) {
        if (type == "result")
            end(BenchResult::fromJson(message));
        else if (type == "skipped" && message["workload"].isString())
            end(Error{"skipped", SkippedVersion::fromJson(message).shortReason()});
    });
    call->outcome().then(call, [end](const Result<> &outcome) {
        end(outcome ? Error{"runner-failed", Tr::tr("The runner ended without a result.")} : outcome.error());
    });
    // Manners has cleared the card for this long, and no longer.
    const Seconds limit = trialRequest().likelyLength();
    QTimer::singleShot(limit, call, [end, limit] {
        end(Error{"timeout", Tr::tr("The kernel gave no answer in %1.").arg(formatDuration(limit))});
    });
    return promise.reply();
}

} // namespace gpudesk
