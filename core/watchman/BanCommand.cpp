#include "core/watchman/BanCommand.h"

#include "core/base/Text.h"

#include <QProcess>
#include <QTimer>

#include <csignal>
#include <unistd.h>

namespace gpudesk {
namespace {

constexpr qsizetype longestComplaint = 1000;

QProcessEnvironment environmentFor(const Ban &ban)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("GPUDESK_BAN_USER", ban.user);
    environment.insert("GPUDESK_BAN_REASON", printable(ban.reason));
    environment.insert("GPUDESK_BAN_UNTIL", formatIso(ban.period.end));
    environment.insert("GPUDESK_BAN_BY", ban.imposedBy);
    return environment;
}

Error banCommandFailure(const QString &cause, const QByteArray &output)
{
    const QString printed = printable(QString::fromUtf8(output)).simplified();
    return {"command-failed", printed.isEmpty() ? cause : cause + ' ' + Tr::tr("It printed: %1").arg(printed)};
}

} // namespace

Reply<> runBanCommand(const QStringList &command, const Ban &ban, Seconds timeout)
{
    // It deletes itself when it ends. An owner would have to wait for it, and one that runs as root cannot be killed.
    auto *process = new QProcess;
    const Promise<> promise;
    const auto output = std::make_shared<QByteArray>();
    process->setProcessEnvironment(environmentFor(ban));
    process->setStandardInputFile(QProcess::nullDevice());
    process->setProcessChannelMode(QProcess::MergedChannels);
    process->setChildProcessModifier([] { setsid(); });

    QObject::connect(process, &QProcess::readyRead, process,
                     [process, output] { *output = (*output + process->readAll()).right(longestComplaint); });
    QObject::connect(process, &QProcess::errorOccurred, process, [process, promise](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart)
            return;
        promise.resolve(banCommandFailure(Tr::tr("It could not be started: %1.").arg(process->errorString()), {}));
        process->deleteLater();
    });
    QObject::connect(process, &QProcess::finished, process,
                     [process, promise, output](int code, QProcess::ExitStatus exit) {
                         const QString cause = exit == QProcess::NormalExit ? Tr::tr("It ended with the status %1.")
                                                                            : Tr::tr("It was ended by the signal %1.");
                         const bool hasSucceeded = exit == QProcess::NormalExit && code == 0;
                         promise.resolve(hasSucceeded ? Result<>(Done()) : banCommandFailure(cause.arg(code), *output));
                         process->deleteLater();
                     });
    QTimer::singleShot(timeout, process, [process, promise, output, timeout] {
        promise.resolve(banCommandFailure(Tr::tr("It did not end within %1.").arg(formatDuration(timeout)), *output));
        if (const auto id = static_cast<pid_t>(process->processId()); id > 0)
            kill(-id, SIGKILL);
    });
    process->start(command.first(), command.mid(1) << ban.user);
    return promise.reply();
}

} // namespace gpudesk
