#pragma once

#include <QSocketNotifier>

namespace gpudesk {

/// Turns the first Ctrl-C or SIGTERM into a signal of the event loop. A second one kills, as usual. One at a time.
class Interrupts : public QObject
{
    Q_OBJECT

public:
    explicit Interrupts(QObject *parent = nullptr);
    ~Interrupts() override;

signals:
    void interrupted();

private:
    QSocketNotifier m_notifier;
};

} // namespace gpudesk
