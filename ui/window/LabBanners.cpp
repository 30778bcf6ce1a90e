#include "ui/window/LabBanners.h"

#include "core/demo/Demo.h"
#include "ui/admin/BanBanner.h"

namespace gpudesk {

LabBanners::LabBanners(const Services &services) : m_houseRules(services.lab.notice)
{
    if (!m_houseRules.isEmpty() && !services.lab.contact.isEmpty())
        m_houseRules += '\n' + Tr::tr("Questions? Ask %1.").arg(services.lab.contact);

    auto *demo = new Banner("demoBanner", this);
    auto *warnings = new Banner("labWarnings", this);
    setLayout(makeColumn({demo, new BanBanner(services.calendar, this), makeWelcome(services), warnings, m_notice}, 0));

    constexpr int mostWarningsShown = 4; // All of them go to the terminal.
    demo->say(Tone::Warning, services.isDemo ? demoNotice() : QString());
    warnings->say(Tone::Warning, services.warnings.mid(0, mostWarningsShown).join('\n'));
    connect(warnings->addButton(Tr::tr("Dismiss"), "dismissWarnings"), &Button::clicked, warnings, &Banner::clear);

    QSettings *settings = &services.settings;
    const QString wording = services.lab.notice; // The lab's own words, which are the same in each language.
    connect(m_notice->addButton(Tr::tr("Got it"), "dismissNotice"), &Button::clicked, this, [this, settings, wording] {
        m_notice->clear();
        settings->setValue("readHouseRules", wording);
    });
    if (!services.isDemo && settings->value("readHouseRules").toString() != wording)
        showHouseRules();
}

/// For somebody who has set up nothing yet.
Banner *LabBanners::makeWelcome(const Services &services)
{
    auto *welcome = new Banner("welcome", this);
    QSettings *settings = &services.settings;
    connect(welcome->addButton(Tr::tr("Set up the lab…"), "startSetup"), &Button::clicked, this,
            &LabBanners::setupRequested);
    connect(welcome->addButton(Tr::tr("Not now"), "dismissWelcome"), &Button::clicked, this, [welcome, settings] {
        welcome->clear();
        settings->setValue("welcomed", true);
    });
    if (!services.lab.hasRemoteHosts() && !services.server && services.setup == Setup()
        && !settings->value("welcomed").toBool()) {
        welcome->say(Tone::Info,
                     Tr::tr("Welcome. So far gpudesk knows only this computer. Add your lab's hosts or open "
                            "its lab file, or start with --demo to look around an example."));
    }
    return welcome;
}

void LabBanners::showHouseRules()
{
    m_notice->say(Tone::Info, m_houseRules);
}

} // namespace gpudesk

#include "moc_LabBanners.cpp"
