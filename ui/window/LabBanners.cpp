#include "ui/window/LabBanners.h"

#include "core/demo/Demo.h"

namespace gpudesk {

LabBanners::LabBanners(const Services &services) : m_houseRules(services.lab.notice)
{
    if (!m_houseRules.isEmpty() && !services.lab.contact.isEmpty())
        m_houseRules += '\n' + Tr::tr("Questions? Ask %1.").arg(services.lab.contact);

    auto *demo = new Banner("demoBanner", this);
    auto *warnings = new Banner("labWarnings", this);
    setLayout(makeColumn({demo, warnings, m_notice}, 0));
    setStyleSheet("QFrame { border-radius: 0; }");

    constexpr int mostWarningsShown = 4; // All of them go to the terminal.
    demo->say(Tone::Warning, services.isDemo ? demoNotice() : QString());
    warnings->say(Tone::Warning, services.warnings.mid(0, mostWarningsShown).join('\n'));
    connect(warnings->addButton(Tr::tr("Dismiss"), "dismissWarnings"), &Button::clicked, warnings, &Banner::clear);

    QSettings *settings = &services.settings;
    connect(m_notice->addButton(Tr::tr("Got it"), "dismissNotice"), &Button::clicked, this, [this, settings] {
        m_notice->clear();
        settings->setValue("readHouseRules", m_houseRules);
    });
    if (!services.isDemo && settings->value("readHouseRules").toString() != m_houseRules)
        showHouseRules();
}

void LabBanners::showHouseRules()
{
    m_notice->say(Tone::Info, m_houseRules);
}

} // namespace gpudesk

#include "moc_LabBanners.cpp"
