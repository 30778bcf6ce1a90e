#include "ui/access/ServerBanners.h"

#include "core/client/JoinedServer.h"
#include "ui/access/ApprovalDialog.h"

namespace gpudesk {

ServerBanners::ServerBanners(JoinedServer &server)
    : m_server(server), m_review(m_connection->addButton(Tr::tr("Review its key…"), "reviewServerKey")),
      m_retry(m_connection->addButton(Tr::tr("Try again"), "retryServer")),
      m_setUp(m_connection->addButton(Tr::tr("Set up the lab…"), "setUpServer"))
{
    setLayout(makeColumn({m_connection, m_approval, m_reload}, 0));
    connect(m_review, &Button::clicked, this, &ServerBanners::reviewKey);
    connect(m_retry, &Button::clicked, this, &ServerBanners::tryAgain);
    connect(m_setUp, &Button::clicked, this, &ServerBanners::setupRequested);
    connect(m_approval->addButton(Tr::tr("Review…"), "reviewLabFile"), &Button::clicked, this,
            [this] { makeApprovalDialog(m_server, window())->open(); });
    connect(m_reload->addButton(Tr::tr("Use it now"), "reloadLab"), &Button::clicked, this,
            &ServerBanners::reloadRequested);
    connect(&server, &JoinedServer::problemChanged, this, &ServerBanners::showConnection);
    connect(&server, &JoinedServer::labChanged, this, &ServerBanners::showApproval);
    showConnection();
    showApproval();
}

void ServerBanners::offerReload()
{
    m_reload->say(Tone::Info, Tr::tr("The lab file has changed. This window takes it up when your work here is done."));
}

void ServerBanners::showConnection()
{
    const std::optional<Error> problem = m_isTrying ? std::nullopt : m_server.problem();
    const bool asksForKey = problem && m_server.keyInQuestion();
    m_review->setVisible(asksForKey);
    m_retry->setVisible(problem && !asksForKey);
    m_setUp->setVisible(problem && (m_server.needsTheUser() || !m_server.lab()));
    if (asksForKey)
        m_connection->say(Tone::Info,
                          Tr::tr("gpudesk has not seen the key of %1 before.").arg(m_server.keyInQuestion()->machine));
    else if (problem)
        m_connection->sayAbridged(Tone::Warning, problem->message);
    else if (m_isTrying || !m_server.lab())
        m_connection->say(Tone::Info, Tr::tr("Connecting to %1…").arg(m_server.link().name()));
    else
        m_connection->clear();
}

void ServerBanners::showApproval()
{
    const QString text = Tr::tr("The lab file from %1 has hosts or commands that you have not approved. Until you do, "
                                "you can look and book, but not work on those hosts.");
    m_approval->say(Tone::Info, m_server.approval().isPending() ? text.arg(m_server.link().name()) : QString());
}

void ServerBanners::tryAgain()
{
    m_isTrying = true;
    showConnection();
    m_server.fetchLab().then(this, [this](const Result<> &) {
        m_isTrying = false;
        showConnection();
    });
}

void ServerBanners::reviewKey()
{
    const std::optional<UnknownKey> key = m_server.keyInQuestion();
    if (!key)
        return tryAgain();
    askToConfirm(window(), Tr::tr("Is this the key of %1?").arg(key->machine), key->explanation(),
                 Tr::tr("Trust this key"), [this, shown = *key] {
                     if (const Result<> trusted = m_server.shells().trust().trust(shown))
                         tryAgain();
                     else
                         m_connection->say(Tone::Bad, trusted.error().message);
                 });
}

} // namespace gpudesk

#include "moc_ServerBanners.cpp"
