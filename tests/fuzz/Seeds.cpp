#include "tests/fuzz/Seeds.h"

#include "core/base/Files.h"
#include "core/client/CalendarCopy.h"
#include "core/inventory/NvidiaSmi.h"
#include "core/jobs/Job.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QMap>
#include <QTemporaryDir>

namespace gpudesk::fuzz::seeds {
namespace {

QByteArray seedFile(const QString &path)
{
    const Result<QByteArray> contents = readFile(GPUDESK_SOURCE_DIR "/tests/" + path, 1);
    if (!contents)
        qFatal("%s", qPrintable(contents.error().message));
    return *contents;
}

QByteArray asLine(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace

QByteArray own(const QString &name)
{
    return seedFile("fuzz/seeds/" + name);
}

QByteArray testData(const QString &name)
{
    return seedFile("data/" + name);
}

QByteArray answered(const QByteArray &key, const QByteArray &output)
{
    return key + ' ' + QByteArray(output).replace('\n', '\n' + key + ' ') + '\n' + key + "-said 0\n";
}

QByteArray slurmSurvey()
{
    return answered("nodes", testData("slurm/nodes.txt")) + answered("queue", testData("slurm/queue.txt"))
           + answered("allotments", testData("slurm/jobs.txt"))
           + answered("reservations", testData("slurm/reservations.txt"));
}

QByteArray gridEngineSurvey()
{
    return answered("complexes", testData("gridengine/complexes.txt"))
           + answered("queue", testData("gridengine/queue.xml")) + answered("nodes", testData("gridengine/nodes.xml"))
           + answered("instances", testData("gridengine/instances.xml"))
           + answered("reservations", testData("gridengine/reservation.xml"));
}

QByteArray jobsIn(const QString &queueFile)
{
    return own("job-traces.txt") + answered("queue", testData(queueFile));
}

QByteArray keptCalendar()
{
    Booking booking;
    booking.id = "1";
    booking.user = "anna";
    booking.host = "gpu1";
    booking.gpuSlots = {0};
    booking.revision = 1;
    booking.interval.start = std::chrono::sys_days(std::chrono::January / 11 / 2027);
    booking.interval.end = booking.interval.start + 2h;
    CalendarCopy copy;
    copy.edition = {"first", 1};
    copy.confirmedAt = copy.start = booking.interval.start;
    copy.caller.name = booking.user;
    copy.bookings.insert(booking.id, booking);

    const QTemporaryDir folder;
    const QString path = folder.filePath("calendar.json");
    return copy.save(path) ? *readFile(path, 1) : QByteArray();
}

QByteArrayList tensorHiveAnswers()
{
    QMap<QString, QByteArray> longest{
        {"GET /api/nodes/metrics", {}}, {"GET /api/reservations", {}}, {"GET /api/restrictions", {}}};
    for (const QByteArray &line : testData("tensorhive/PermitsBarTimesAndGuideTheSearch.jsonl").split('\n')) {
        const QJsonDocument exchange = QJsonDocument::fromJson(line);
        const QByteArray text = exchange["text"].toString().toUtf8();
        for (auto answer = longest.begin(); answer != longest.end(); ++answer) {
            if (exchange["request"].toString().startsWith(answer.key()) && text.size() > answer->size())
                *answer = text;
        }
    }
    return longest.values();
}

QByteArray runnerOutput()
{
    const QJsonDocument run = QJsonDocument::fromJson(testData("run-format-1.json"));
    QJsonObject result = run["results"][0].toObject();
    result["protocol"] = 1;
    result["type"] = "result";
    return asLine({{"protocol", 1}, {"type", "devices"}, {"devices", run["devices"]}}) + asLine(result)
           + asLine({{"protocol", 1}, {"type", "error"}, {"code", "bad-arguments"}, {"message", "No such size."}});
}

QByteArrayList storedObjects()
{
    Job job;
    job.id = "1";
    job.key = "0a-1b";
    return {asLine(parseNvidiaSmi(testData("h100-busy.xml"))->toJson()), asLine(job.toJson())};
}

} // namespace gpudesk::fuzz::seeds
