#pragma once

#include <QSocketNotifier>

namespace gpudesk {

/// Turns the first Ctrl-C or SIGTERM into a signal of the event loop. A second one kills, as usual. One that is made
/// during another's life hears it in its place, and passes it on when it is destroyed.
class Interrupts : public QObject
{
    Q_OBJECT

public:
    explicit Interrupts(QObject *parent = nullptr);
    ~Interrupts() override;

signals:
    void interrupted();

private:
    int m_outerEvent;
    void (*m_outerHandler)(int) = nullptr;
    QSocketNotifier m_notifier;
};

} // namespace gpudesk
