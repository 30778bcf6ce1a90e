#pragma once

#include "core/remote/Credentials.h"

#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace gpudesk {

/// The way from the threads of logins to Credentials, which lives on the main one. It may outlive them.
class CredentialsLine : public std::enable_shared_from_this<CredentialsLine>
{
public:
    /**
     * One login's sole use of the line, which it keeps until it knows whether its secrets were right. That is why the
     * user sees one question at a time, and why a wrong password reaches only one host.
     *
     * Every call blocks, the constructor's too, until it is done or `stop` is requested.
     */
    class Turn
    {
    public:
        Turn(CredentialsLine &line, std::stop_token stop);
        ~Turn();
        Q_DISABLE_COPY_MOVE(Turn)

        Result<ObtainedSecret> obtain(const SecretRequest &request);
        void noteVerdict(const SecretRequest &request, const ObtainedSecret &secret, bool accepted);

    private:
        template <typename T>
        Result<T> call(std::function<Reply<T>(Credentials &)> function);

        CredentialsLine &m_line;
        std::stop_token m_stop;
        bool m_isOurs = false;
    };

    explicit CredentialsLine(Credentials &credentials) : m_credentials(&credentials) {}

    /// Must be called before the Credentials are destroyed.
    void close();

private:
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    Credentials *m_credentials;
    bool m_isTaken = false;
};

} // namespace gpudesk
