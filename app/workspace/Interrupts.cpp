#include "app/workspace/Interrupts.h"

#include <sys/eventfd.h>

#include <csignal>

namespace gpudesk {
namespace {

int interruptEvent = -1; // Never closed: a handler may be running on any thread.

void handleInterrupts(void (*handler)(int))
{
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
}

} // namespace

Interrupts::Interrupts(QObject *parent)
    : QObject(parent), m_notifier(interruptEvent = eventfd(0, EFD_CLOEXEC), QSocketNotifier::Read)
{
    connect(&m_notifier, &QSocketNotifier::activated, this, [this] {
        m_notifier.setEnabled(false);
        emit interrupted();
    });
    handleInterrupts([](int) {
        handleInterrupts(SIG_DFL);
        eventfd_write(interruptEvent, 1);
    });
}

Interrupts::~Interrupts()
{
    handleInterrupts(SIG_DFL);
}

} // namespace gpudesk

#include "moc_Interrupts.cpp"
