#pragma once

#include "ui/access/HiveLoginDialog.h"

namespace gpudesk {

/// Above every screen of a lab that books through TensorHive: the way in while the user is not logged in there.
class HiveBanners : public QWidget
{
public:
    explicit HiveBanners(hive::Account &account);

    /// For the sidebar. It shows while the user is logged in.
    Button *makeLogOutButton(QWidget *parent);

private:
    void showState();
    void openDialog(HiveLoginDialog::Purpose purpose);
    void logOut();

    hive::Account &m_account;
    Banner *m_login = new Banner("hiveBanner", this);
    Banner *m_notice = new Banner("hiveNotice", this);
};

} // namespace gpudesk
