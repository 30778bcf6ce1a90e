#include "core/bench/RunnerWords.h"

#include "core/base/Tr.h"

#include <QLocale>
#include <QRegularExpression>

namespace gpudesk {
namespace {

/// The sentences that the runner puts together, with placeholders in ascending order. The first that fits is taken.
constexpr const char *runnerForms[] = {
    // Why a version was skipped.
    QT_TR_NOOP("%1 takes no shape, only a number (%2)."),
    QT_TR_NOOP("Size %1 is too large for %2, which takes 1 to %3 (%4)."),
    QT_TR_NOOP("Size %1 is too small to share among %2 devices."),
    QT_TR_NOOP("The %1 version is too slow above size %2 on a GPU."),
    QT_TR_NOOP("The %1 version is too slow above size %2 on a processor."),
    QT_TR_NOOP("It takes too long to compile on a processor for a quick run."),
    QT_TR_NOOP("Ask for it with --variant %1."),
    QT_TR_NOOP("This size needs %1 of memory on the host, which has %2 free."),
    QT_TR_NOOP("This size needs %1 of memory on the device, which has %2 free."),
    QT_TR_NOOP("The host has no room for another %1."),
    QT_TR_NOOP("The device has less memory than %1."),
    QT_TR_NOOP("The device cannot run work-groups of %1 items."),
    // What the host lacks.
    QT_TR_NOOP("NVIDIA's driver does not start: %1."),
    QT_TR_NOOP("The driver did not list its devices."),
    QT_TR_NOOP("%1 needs a card and a driver that run CUDA 11.2 or later."),
    QT_TR_NOOP("No %1 that suits the card and its driver was found (%2)."),
    QT_TR_NOOP("This host's NVRTC no longer compiles for %1."),
    QT_TR_NOOP("%1 is too old: it lacks %2."),
    QT_TR_NOOP("No device is left to run on."),
    QT_TR_NOOP("None of the chosen versions runs on the chosen devices."),
    QT_TR_NOOP("None of the chosen workloads has that precision, operation and variant."),
    // Why a time is in doubt.
    QT_TR_NOOP("%1 other programs were using the card."),
    QT_TR_NOOP("Other programs took %1 % of the processor."),
    QT_TR_NOOP("The rate is %1 times the device's peak, so the timing cannot be right."),
    // What is wrong with a kernel.
    QT_TR_NOOP("%1 must define one of these kernels: %2."),
    QT_TR_NOOP("%1 has no kernel %2."),
    QT_TR_NOOP("%1 is CUDA, but the run has no CUDA device."),
    QT_TR_NOOP("%1 is OpenCL, but the run has no OpenCL device."),
    QT_TR_NOOP("%1 could not compile %2:"),
    QT_TR_NOOP("%1 is %2, but must be at least 1."),
    QT_TR_NOOP("THREADS_X times THREADS_Y is %1, but a block has at most %2 threads."),
    QT_TR_NOOP("The kernel %1 has %2 parameters, but is called with %3."),
    QT_TR_NOOP("Parameter %1 of the kernel %2 is not of the type that it is called with."),
    QT_TR_NOOP("The kernel was still running after %1 s, so it was stopped."),
    QT_TR_NOOP("Look for an endless loop, or try a smaller size."),
    QT_TR_NOOP("It was stopped after %1 s without an answer."),
    QT_TR_NOOP("It ended with status %1 and no answer."),
    QT_TR_NOOP("It crashed: %1."),
    QT_TR_NOOP("It wrote past the end of an input. Check your bounds."),
    QT_TR_NOOP("It wrote past the end of an output. Check your bounds."),
    QT_TR_NOOP("%1 is %2 but should be %3."),
    // The value that is wrong.
    QT_TR_NOOP("Row %1, column %2"),
    QT_TR_NOOP("Bin %1"),
    QT_TR_NOOP("The payoff of paths %1 to %2"),
    QT_TR_NOOP("The real part of point %1 of transform %2"),
    QT_TR_NOOP("The imaginary part of point %1 of transform %2"),
    QT_TR_NOOP("The total"),
    QT_TR_NOOP("The checksum of row %1"),
    QT_TR_NOOP("The acceleration of body %1 along %2"),
};

/// A longer line is none of ours, and trying the forms on it would take long.
constexpr qsizetype longestRunnerLine = 1000;

struct RunnerForm
{
    const char *text;
    QRegularExpression pattern; ///< Captures each placeholder's value, and any sentences that follow as "rest".
};

const QRegularExpression &placeholderPattern()
{
    static const QRegularExpression pattern(R"(%(\d))");
    return pattern;
}

QList<RunnerForm> compileRunnerForms()
{
    QList<RunnerForm> forms;
    for (const char *text : runnerForms) {
        QStringList words = QString(text).split(placeholderPattern());
        for (QString &fixed : words)
            fixed = QRegularExpression::escape(fixed);
        forms.append({text, QRegularExpression('^' + words.join("(.+?)") + R"((?:(?<=\.) (?<rest>.+))?$)")});
    }
    return forms;
}

QString translatedLine(const QString &line);

/// A figure gets the local decimal point, and a phrase its translation.
QString translatedValue(QString value)
{
    static const QRegularExpression figure(R"(^-?\d+\.\d+(e[-+]\d+| [MG]iB)?$)");
    return value.contains(figure) ? value.replace('.', QLocale().decimalPoint()) : translatedLine(value);
}

/// In one pass, since a value may look like a placeholder.
QString filledIn(const QString &form, const QRegularExpressionMatch &said)
{
    QString sentence;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &placeholder : placeholderPattern().globalMatch(form)) {
        sentence += form.mid(copied, placeholder.capturedStart() - copied);
        sentence += translatedValue(said.captured(placeholder.captured(1).toInt()));
        copied = placeholder.capturedEnd();
    }
    return sentence + form.mid(copied);
}

QString translatedLine(const QString &line)
{
    static const QList<RunnerForm> forms = compileRunnerForms();
    if (const QString whole = Tr::tr(qUtf8Printable(line)); whole != line || line.size() > longestRunnerLine)
        return whole;
    for (const RunnerForm &form : forms) {
        if (const QRegularExpressionMatch said = form.pattern.match(line); said.hasMatch()) {
            const QString sentence = filledIn(Tr::tr(form.text), said);
            const QString rest = said.captured("rest");
            return rest.isEmpty() ? sentence : sentence + ' ' + translatedLine(rest);
        }
    }
    return line;
}

} // namespace

QString translatedFromRunner(const QJsonValue &text)
{
    const QString said = text.toString();
    const QString firstLine = said.left(said.indexOf('\n')); // Further lines are a compiler's.
    return firstLine.isEmpty() ? said : translatedLine(firstLine) + said.mid(firstLine.size());
}

} // namespace gpudesk
