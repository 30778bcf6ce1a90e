#pragma once

#include <QByteArrayList>
#include <QString>

/// Sound inputs for a fuzzer to damage, mostly made of what real programs have said.
namespace gpudesk::fuzz::seeds {

/// A file in tests/fuzz/seeds.
QByteArray own(const QString &name);
/// A file in tests/data.
QByteArray testData(const QString &name);

QByteArray slurmSurvey();
QByteArray gridEngineSurvey();
/// Jobs' traces, and a scheduler's queue from tests/data.
QByteArray jobsIn(const QString &queueFile);
QByteArray keptCalendar();
QByteArrayList tensorHiveAnswers();
QByteArray runnerOutput();
QByteArrayList storedObjects();

/// A scheduler's successful answer, as probes/cluster.sh prints it.
QByteArray answered(const QByteArray &key, const QByteArray &output);

} // namespace gpudesk::fuzz::seeds
