#include "core/inventory/Probe.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/inventory/ToolOutput.h"

#include <limits>

namespace gpudesk {

void ProbeOutput::addLine(const QByteArray &line)
{
    if (const qsizetype blank = line.indexOf(' '); blank > 0)
        m_values[line.first(blank)].append(QByteArrayView(line).sliced(blank + 1)).append('\n');
}

void ProbeOutput::adopt(const QByteArray &key, const ProbeOutput &other)
{
    if (other.contains(key))
        m_values.insert(key, other.block(key));
}

QStringList ProbeOutput::texts(const QByteArray &key) const
{
    QStringList lines = QString::fromUtf8(block(key)).split('\n');
    lines.removeLast();
    for (QString &line : lines)
        line = printable(line).trimmed();
    return lines;
}

QString ProbeOutput::text(const QByteArray &key) const
{
    const QStringList all = texts(key);
    return all.value(all.size() - 1);
}

Reading ProbeOutput::number(const QByteArray &key, int word) const
{
    return leadingNumber(text(key).section(' ', word, word, QString::SectionSkipEmpty));
}

std::optional<int> ProbeOutput::integer(const QByteArray &key, int word) const
{
    const Reading value = number(key, word);
    return value && *value <= std::numeric_limits<int>::max() ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

Probe::Probe(Shell &shell, const QString &name, const QStringList &arguments, Seconds timeout, QObject *parent)
    : QObject(parent), m_script(shell, resource("probes/inventory-common.sh") + resource("probes/" + name), arguments)
{
    // Connecting has deadlines of its own, with more to say about the cause.
    m_deadline.setSingleShot(true);
    connect(&m_script, &Script::started, this, [this, timeout] { m_deadline.start(timeout); });
    connect(&m_deadline, &QTimer::timeout, this, &Probe::overdue);
    connect(&m_script, &Script::lineReceived, this, [this](const QByteArray &line) { m_output.addLine(line); });
    connect(&m_script, &Script::finished, this, [this](const Result<int> &exitStatus) {
        m_deadline.stop();
        emit finished(exitStatus);
    });
}

Reply<ProbeOutput> runProbe(Shell &shell, const QString &name, const QStringList &arguments, Seconds timeout,
                            QObject *parent)
{
    auto *probe = new Probe(shell, name, arguments, timeout, parent);
    const Promise<ProbeOutput> promise;
    const auto conclude = [probe, promise](const Result<int> &exitStatus) {
        promise.resolve(exitStatus ? Result<ProbeOutput>(probe->output()) : exitStatus.error());
        probe->deleteLater();
    };
    QObject::connect(probe, &Probe::overdue, probe, [conclude] { conclude(0); });
    QObject::connect(probe, &Probe::finished, probe, conclude);
    return promise.reply();
}

} // namespace gpudesk

#include "moc_Probe.cpp"
