#pragma once

#include "core/inventory/HostSource.h"
#include "core/remote/LabShells.h"
#include "ui/widgets/Banner.h"

#include <QTimer>

namespace gpudesk {

/// The window's part in getting into the lab as a whole: it answers logins with dialogs, and says which hosts wait for
/// the user.
class AccessBanners : public QWidget
{
    Q_OBJECT

public:
    AccessBanners(const Lab &lab, LabShells &shells, HostSource &hosts);
    ~AccessBanners() override;

    /// A button for the sidebar, which shows while the keyring holds something of ours.
    Button *makeForgetButton(QWidget *parent);

private:
    using FailureTest = std::function<bool(const QString &host, const ConnectionFailure &)>;

    void takeStock();
    void reviewKeys();
    void forgetSecrets();
    QStringList hostsWhere(const FailureTest &test) const;
    void retry(const QStringList &hosts);

    const Lab &m_lab;
    LabShells &m_shells;
    HostSource &m_hosts;
    Banner *m_keys;
    Banner *m_logins;
    Banner *m_notices;
    QStringList m_dismissedKeys;
    QStringList m_dismissedLogins;
    QTimer m_stocktaking;
};

} // namespace gpudesk
