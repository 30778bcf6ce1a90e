#include "core/remote/CredentialsLine.h"

namespace gpudesk {

CredentialsLine::Turn::Turn(CredentialsLine &line, std::stop_token stop) : m_line(line), m_stop(std::move(stop))
{
    std::unique_lock lock(m_line.m_mutex);
    m_isOurs = m_line.m_changed.wait(lock, m_stop, [this] { return !m_line.m_isTaken; });
    m_line.m_isTaken = true;
}

CredentialsLine::Turn::~Turn()
{
    if (!m_isOurs)
        return;
    const std::scoped_lock lock(m_line.m_mutex);
    m_line.m_isTaken = false;
    m_line.m_changed.notify_all();
}

template <typename T>
Result<T> CredentialsLine::Turn::call(std::function<Reply<T>(Credentials &)> function)
{
    const Error cancelled{"cancelled", Tr::tr("The login was cancelled.")};
    std::unique_lock lock(m_line.m_mutex);
    Credentials *credentials = m_line.m_credentials;
    if (m_stop.stop_requested() || !credentials)
        return cancelled;

    const auto outcome = std::make_shared<std::optional<Result<T>>>();
    const auto deliver = [outcome, line = m_line.shared_from_this()](const Result<T> &result) {
        const std::scoped_lock delivering(line->m_mutex);
        *outcome = result;
        line->m_changed.notify_all();
    };
    QMetaObject::invokeMethod(
        credentials, [=] { function(*credentials).then(credentials, deliver); }, Qt::QueuedConnection);
    m_line.m_changed.wait(lock, m_stop, [&] { return outcome->has_value() || !m_line.m_credentials; });
    return outcome->value_or(cancelled);
}

Result<ObtainedSecret> CredentialsLine::Turn::obtain(const SecretRequest &request)
{
    return call<ObtainedSecret>([request](Credentials &credentials) { return credentials.obtain(request); });
}

void CredentialsLine::Turn::noteVerdict(const SecretRequest &request, const ObtainedSecret &secret, bool accepted)
{
    std::ignore =
        call<Done>([=](Credentials &credentials) { return credentials.noteVerdict(request, secret, accepted); });
}

void CredentialsLine::close()
{
    const std::scoped_lock lock(m_mutex);
    m_credentials = nullptr;
    m_changed.notify_all();
}

} // namespace gpudesk
