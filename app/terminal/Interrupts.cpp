#include "app/terminal/Interrupts.h"

#include <sys/eventfd.h>

#include <csignal>

namespace gpudesk {
namespace {

int interruptEvent = -1; // Never closed: a handler may be running on any thread.

/// Returns the handler that it replaces.
sighandler_t handleInterrupts(sighandler_t handler)
{
    std::signal(SIGINT, handler);
    return std::signal(SIGTERM, handler);
}

} // namespace

Interrupts::Interrupts(QObject *parent)
    : QObject(parent), m_outerEvent(interruptEvent),
      m_notifier(interruptEvent = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), QSocketNotifier::Read)
{
    connect(&m_notifier, &QSocketNotifier::activated, this, [this] {
        m_notifier.setEnabled(false);
        emit interrupted();
    });
    m_outerHandler = handleInterrupts([](int) {
        handleInterrupts(SIG_DFL);
        eventfd_write(interruptEvent, 1);
    });
}

Interrupts::~Interrupts()
{
    interruptEvent = m_outerEvent;
    eventfd_t heard = 0;
    if (eventfd_read(static_cast<int>(m_notifier.socket()), &heard) != 0)
        handleInterrupts(m_outerHandler);
    else if (m_outerEvent >= 0)
        eventfd_write(m_outerEvent, heard);
}

} // namespace gpudesk

#include "moc_Interrupts.cpp"
