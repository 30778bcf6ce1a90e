#include "core/bench/RunFile.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/bench/RunSchema.h"

#include <QJsonDocument>
#include <QLocale>
#include <QStringDecoder>

#include <algorithm>

namespace gpudesk {
namespace {

/// The whole suite on one host takes half a MiB, and a sweep of it some 10.
constexpr int runLimitMib = 64;

QByteArray asUtf8(const QByteArray &bytes)
{
    const std::optional<QStringConverter::Encoding> encoding = QStringConverter::encodingForData(bytes, '{');
    return encoding > QStringConverter::Utf8 ? QString(QStringDecoder(*encoding)(bytes)).toUtf8() : bytes;
}

/// Empties the arrays before they are parsed. No string can hold the opening, as its quotes would be escaped there.
QByteArray withoutSamples(const QByteArray &text)
{
    const QByteArray opening = "\"samples_s\":[";
    QByteArray rest;
    qsizetype from = 0;
    for (qsizetype at = 0; (at = text.indexOf(opening, from)) >= 0;) {
        const qsizetype closing = text.indexOf(']', at);
        if (closing < 0)
            break;
        rest.append(QByteArrayView(text).sliced(from, at + opening.size() - from));
        from = closing;
    }
    return rest.append(QByteArrayView(text).sliced(from));
}

QString describeSyntaxError(const QByteArray &text, const QJsonParseError &error)
{
    const QByteArray trimmed = text.trimmed();
    if (trimmed.isEmpty())
        return Tr::tr("it is empty");
    if (!trimmed.left(4).contains('{'))
        return Tr::tr("it is not a JSON object");
    // After a whole object Qt finds garbage, and after a last comma a missing object.
    const bool endsEarly =
        !trimmed.endsWith('}') || (error.offset >= trimmed.size() && error.error != QJsonParseError::MissingObject);
    if (endsEarly && error.error != QJsonParseError::GarbageAtEnd)
        return Tr::tr("it is cut short, after %1 bytes").arg(text.size());
    const bool isNumber = error.error == QJsonParseError::IllegalNumber;
    return Tr::tr("line %1 is not valid JSON (%2)")
        .arg(QString::number(text.left(error.offset).count('\n') + 1),
             isNumber ? Tr::tr("a number is infinite or misspelt") : error.errorString());
}

Error damagedRun(const QString &path, const QString &cause)
{
    return Error::badFile(Tr::tr("%1 is damaged, or is not a benchmark run: %2.").arg(path, cause));
}

} // namespace

Result<QJsonObject> readRunFile(const QString &path, Samples samples)
{
    const Result<QByteArray> contents = readFile(path, runLimitMib);
    if (!contents)
        return contents.error();
    const QByteArray text = asUtf8(*contents);
    QJsonParseError error;
    const QJsonObject object =
        QJsonDocument::fromJson(samples == Samples::Keep ? text : withoutSamples(text), &error).object();
    if (error.error != QJsonParseError::NoError) // Only the whole text gives the error's place.
        return samples == Samples::Keep ? damagedRun(path, describeSyntaxError(text, error)) : readRunFile(path);
    if (object["format"].toDouble() > BenchRun::format)
        return Error{"newer-format", Tr::tr("%1 was written by a newer gpudesk. Update gpudesk to open it.").arg(path)};
    if (const QString flaw = flawOfRun(object); !flaw.isEmpty())
        return damagedRun(path, flaw);
    return object;
}

QByteArray formatRunFile(const QJsonObject &run)
{
    const QJsonDocument document(run);
    const QByteArray indented = document.toJson();
    return indented.size() <= runLimitMib << 20 ? indented : document.toJson(QJsonDocument::Compact);
}

BenchRun recordedRun(Samples samples)
{
    const QByteArray text = resource("runs/" + recordedRunId + ".json");
    BenchRun run =
        BenchRun::fromJson(QJsonDocument::fromJson(samples == Samples::Keep ? text : withoutSamples(text)).object());
    const auto onGpu = std::ranges::find_if(run.results, &Version::onGpu);
    run.id = recordedRunId;
    run.origin = RunOrigin::Recorded;
    run.name = Tr::tr("Recorded on an %1, %2")
                   .arg(onGpu == run.results.end() ? QString() : onGpu->device,
                        QLocale().toString(toDateTime(run.startedAt, QTimeZone::utc()), "d MMM yyyy"));
    return run;
}

} // namespace gpudesk
