#include "ui/hosts/FactsTabs.h"

#include <algorithm>

namespace gpudesk {

FactsTab::FactsTab(HostSource &hosts, const QString &objectName)
{
    setObjectName(objectName);
    connect(m_refresh, &Button::clicked, this, [this, &hosts] {
        m_refresh->setText(Tr::tr("Checking…"));
        hosts.refreshFacts(m_host).then(
            this, [this](const Result<HostSnapshot> &) { m_refresh->setText(Tr::tr("Check again")); });
    });
}

void FactsTab::setView(const HostView &view)
{
    m_host = view.host.name;
    const std::optional<HostFacts> &facts = view.snapshot.facts;
    // Those that a server shares lack all that is personal.
    const bool areShared = facts && std::ranges::all_of(facts->folders, &Folder::isScratch);
    const QString checked = areShared
                                ? Tr::tr("The server checked %1 ago. Check again to add your home and Docker rights.")
                                : Tr::tr("Checked %1 ago.");
    m_age->setText(facts ? checked.arg(formatAge(view.now - facts->takenAt))
                         : Tr::tr("The host has not described itself yet."));
    m_refresh->setHidden(view.snapshot.login.isEmpty());
    showFacts(view);
}

void FactsTab::setContent(std::initializer_list<LayoutItem> items)
{
    setLayout(
        makeColumn({makeScroller(Tr::tr("What the host has reported"), makeColumn({makeColumn(items, 12), Stretch()})),
                    makeRow({m_age, m_refresh, Stretch()})}));
    layout()->setContentsMargins(0, 14, 0, 0);
}

SoftwareTab::SoftwareTab(HostSource &hosts) : FactsTab(hosts, "softwareTab")
{
    m_modules->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_modulesTitle->setContentsMargins(0, 10, 0, 0);
    setContent({m_sheet, m_modulesTitle, m_modules});
}

void SoftwareTab::showFacts(const HostView &view)
{
    m_sheet->setSheet(softwareSheet(view));
    const QStringList modules = view.snapshot.facts.value_or(HostFacts()).modules;
    m_modulesTitle->setText(modules.isEmpty() ? QString() : Tr::tr("Environment modules"));
    m_modules->setText(modules.join(",  "));
}

StorageTab::StorageTab(HostSource &hosts) : FactsTab(hosts, "storageTab")
{
    setTone(m_reminder, Tone::Warning);
    setContent({m_column, m_reminder});
}

void StorageTab::showFacts(const HostView &view)
{
    const Sheet sheet = storageSheet(view);
    const QList<Folder> folders = foldersOf(view);
    while (m_rows.size() > sheet.size())
        delete m_rows.takeLast().frame;
    for (qsizetype i = 0; i < sheet.size(); ++i) {
        if (i == m_rows.size())
            m_column->addWidget(m_rows.emplaceBack().frame);
        const Row &row = m_rows[i];
        const Folder folder = folders.value(i);
        row.path->setText(sheet[i].title);
        row.space->setText(sheet[i].value);
        row.meter->setShare(folder.totalMib.value_or(0) - folder.freeMib.value_or(0), folder.totalMib);
        row.remark->setText(sheet[i].isFlagged ? "▲ " + sheet[i].remark : sheet[i].remark);
        setTone(row.remark, sheet[i].isFlagged ? Tone::Warning : Tone::Neutral);
    }
    m_reminder->setVisible(!view.host.storage.isEmpty() || std::ranges::any_of(folders, &Folder::isScratch));
}

SystemTab::SystemTab(HostSource &hosts) : FactsTab(hosts, "systemTab")
{
    setContent({m_sheet});
}

} // namespace gpudesk
