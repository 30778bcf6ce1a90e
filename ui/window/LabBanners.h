#pragma once

#include "ui/widgets/Banner.h"
#include "ui/window/Services.h"

namespace gpudesk {

/// What stands above every screen: that this is the demo, a ban, a welcome, warnings about the lab file, and the lab's
/// house rules.
class LabBanners : public QWidget
{
    Q_OBJECT

public:
    explicit LabBanners(const Services &services);

    /// They show by themselves until the user has acknowledged their present wording.
    void showHouseRules();

signals:
    void setupRequested();

private:
    Banner *makeWelcome(const Services &services);

    QString m_houseRules;
    Banner *m_notice = new Banner("labNotice", this);
};

} // namespace gpudesk
