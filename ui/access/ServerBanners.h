#pragma once

#include "ui/widgets/Banner.h"

namespace gpudesk {

class JoinedServer;

/// What the user must know or do about their server: its key, their login, and its lab file.
class ServerBanners : public QWidget
{
    Q_OBJECT

public:
    explicit ServerBanners(JoinedServer &server);

    /// For a window that cannot take up a changed lab file at once.
    void offerReload();

signals:
    void setupRequested();
    void reloadRequested();

private:
    void showConnection();
    void showApproval();
    void tryAgain();
    void reviewKey();

    JoinedServer &m_server;
    Banner *m_connection = new Banner("serverBanner", this);
    Banner *m_approval = new Banner("approvalBanner", this);
    Banner *m_reload = new Banner("reloadBanner", this);
    Button *m_review;
    Button *m_retry;
    Button *m_setUp;
    bool m_isTrying = false;
};

} // namespace gpudesk
