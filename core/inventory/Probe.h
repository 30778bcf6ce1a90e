#pragma once

#include "core/base/Reply.h"
#include "core/inventory/Gpu.h"
#include "core/remote/Script.h"

#include <QHash>
#include <QTimer>

namespace gpudesk {

/// The lines "key value" that a probe has printed. A key may come many times.
class ProbeOutput
{
public:
    void addLine(const QByteArray &line);
    /// Takes over the values that `other` has for a key, if it has any.
    void adopt(const QByteArray &key, const ProbeOutput &other);

    bool contains(const QByteArray &key) const { return m_values.contains(key); }
    /// Whether the probe printed "has `feature`".
    bool has(const QString &feature) const { return texts("has").contains(feature); }
    /// All values of a key, as they came, a line each.
    QByteArray block(const QByteArray &key) const { return m_values.value(key); }
    /// The values, fit to show: invalid bytes and control characters are replaced.
    QStringList texts(const QByteArray &key) const;
    /// The last of them.
    QString text(const QByteArray &key) const;
    /// A word of text(), counted from 0.
    Reading number(const QByteArray &key, int word = 0) const;
    /// The same as an exit status or the like. Nothing if it is too large.
    std::optional<int> integer(const QByteArray &key, int word = 0) const;

private:
    QHash<QByteArray, QByteArray> m_values;
};

/// One run of a script in resources/probes that follows inventory-common.sh.
class Probe : public QObject
{
    Q_OBJECT

public:
    Probe(Shell &shell, const QString &name, const QStringList &arguments, Seconds timeout, QObject *parent = nullptr);

    /// As far as it has come.
    const ProbeOutput &output() const { return m_output; }

signals:
    /// The timeout has passed since the host was connected. The script goes on until the probe is destroyed.
    void overdue();
    void finished(const gpudesk::Result<int> &exitStatus);

private:
    Script m_script;
    QTimer m_deadline;
    ProbeOutput m_output;
};

/// What a probe has printed by its end, or by its timeout. The work ends with `parent`.
Reply<ProbeOutput> runProbe(Shell &shell, const QString &name, const QStringList &arguments, Seconds timeout,
                            QObject *parent);

} // namespace gpudesk
