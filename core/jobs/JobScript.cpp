#include "core/jobs/JobScript.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/remote/Shell.h"

#include <QStringDecoder>

namespace gpudesk {
namespace {

/// One word of bash, in which no line starts with #: qsub finds directives anywhere, even between quotes.
QString bashWord(const QString &text)
{
    return shellQuote({text}).replace("\n#", "\n''#");
}

QString pathWord(const QString &path)
{
    if (path == "~")
        return path;
    return path.startsWith("~/") ? "~/" + bashWord(path.mid(2)) : bashWord(path);
}

QStringList environmentLines(const HostEnvironment &environment)
{
    QStringList lines;
    for (const QString &module : environment.modules)
        lines << "module load " + bashWord(module) + " || exit";
    for (const QString &line : environment.setup)
        lines << "eval " + bashWord(line) + " || exit";
    return lines;
}

/// Docker's daemon is outside Slurm's control groups, and so needs the GPUs' numbers on the whole node.
QStringList dockerLines(const QString &image)
{
    return {
        R"sh(docker=(docker run --rm --init --name "gpudesk-${GPUDESK_JOB##*/}" --user "$(id -u):$(id -g)")sh",
        R"sh(    --volume "$PWD:$PWD" --workdir "$PWD"))sh",
        R"sh(if [[ $CUDA_VISIBLE_DEVICES ]]; then)sh",
        R"sh(    docker+=(--gpus "\"device=${SLURM_JOB_GPUS:-$CUDA_VISIBLE_DEVICES}\""))sh",
        R"sh(elif [[ $ROCR_VISIBLE_DEVICES ]]; then)sh",
        R"sh(    docker+=(--device /dev/kfd --device /dev/dri --group-add "$(stat -c %g /dev/kfd)" --env ROCR_VISIBLE_DEVICES))sh",
        R"sh(else)sh",
        R"sh(    docker+=(--env NVIDIA_VISIBLE_DEVICES=void))sh",
        R"sh(fi)sh",
        "docker+=(" + bashWord(image) + ')'};
}

QStringList workLines(const JobRequest &request)
{
    const JobWork &work = request.work;
    const QString folder = request.workFolder();
    const bool isInHome = !folder.startsWith('/') && folder != "~" && !folder.startsWith("~/");
    QStringList lines{"cd " + pathWord(isInHome ? "~/" + folder : folder) + " || exit"};
    if (!work.virtualenv.isEmpty())
        lines << "source -- " + pathWord(work.virtualenv + "/bin/activate") + " || exit";
    if (!work.image.isEmpty())
        lines << dockerLines(work.image);

    const QString shell = work.image.isEmpty() ? "bash -c " : R"("${docker[@]}" sh -c )";
    if (!work.build.isEmpty())
        lines << shell + bashWord(work.build) + " || exit";
    return lines << shell + bashWord(work.command);
}

} // namespace

QString jobScript(const QStringList &head, const HostEnvironment &environment, const JobRequest &request)
{
    QStringList lines = head;
    lines << ""
          << "# These lines tell gpudesk of the job's start and exit status."
          << R"(: >"$GPUDESK_JOB/started")"
          << R"(trap 'echo $? >"$GPUDESK_JOB/exit"' EXIT)"
          << "trap 'exit 143' TERM"
          << "";
    if (request.kind == JobRequest::Kind::Reservation)
        lines << QString("sleep %1").arg(request.resources.runTime.value_or(0s).count());
    else
        lines << environmentLines(environment) << workLines(request);
    return lines.join('\n') + '\n';
}

Result<QString> readJobScript(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, 1);
    if (!bytes)
        return bytes.error();
    QStringDecoder decoder(QStringConverter::encodingForData(*bytes, u'#').value_or(QStringConverter::Utf8));
    const QString text = decoder(*bytes);
    if (decoder.hasError() || text.contains(QChar::Null))
        return Error::badFile(Tr::tr("%1 is not UTF-8 text. Save it with the encoding UTF-8.").arg(path));
    if (text.trimmed().isEmpty())
        return Error::badFile(Tr::tr("%1 is empty.").arg(path));
    return text;
}

} // namespace gpudesk
