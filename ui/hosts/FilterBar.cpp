#include "ui/hosts/FilterBar.h"

#include "core/base/Tr.h"
#include "ui/widgets/Controls.h"

namespace gpudesk {
FilterBar::FilterBar()
{
    setLayout(makeRow({}));
    m_memory = addChoice("memoryFilter", Tr::tr("Any memory"));
    m_model = addChoice("modelFilter", Tr::tr("Any model"));
    m_cuda = addChoice("cudaFilter", Tr::tr("Any CUDA version"));
    m_user = addChoice("userFilter", Tr::tr("Any user"));
    m_order = addChoice("hostOrder", Tr::tr("In the lab's order"));
    for (const int gibibytes : {8, 12, 16, 24, 32, 40, 48, 80, 140})
        m_memory->addItem(Tr::tr("%1 GiB or more").arg(gibibytes), gibibytes * 1024);
    m_order->addItems( // As HostQuery::Order has them.
        {Tr::tr("By name"), Tr::tr("Most free GPUs first"), Tr::tr("Largest memory first"),
         Tr::tr("Least busy first")});
}

QComboBox *FilterBar::addChoice(const QString &objectName, const QString &any)
{
    auto *box = new QComboBox;
    box->setObjectName(objectName);
    box->setAccessibleName(any);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->addItem(any);
    layout()->addWidget(box);
    connect(box, &QComboBox::currentIndexChanged, this, &FilterBar::changed);
    return box;
}

void FilterBar::offer(const QList<HostOverview> &overviews)
{
    QStringList models;
    QStringList versions;
    QStringList users;
    for (const HostOverview &overview : overviews) {
        for (const QString &version : overview.cudaVersions())
            versions << version.section('.', 0, 1);
        for (const GpuStatus &gpu : overview.gpus) {
            models << shortGpuName(gpu.record.name);
            users << usersOf(gpu);
        }
    }
    offerChoices(m_model, models);
    offerChoices(m_cuda, versions, "CUDA %1");
    offerChoices(m_user, users);
}

HostQuery FilterBar::query() const
{
    return {.cuda = m_cuda->currentData().toString(),
            .memoryMib = m_memory->currentIndex() > 0 ? Reading(m_memory->currentData().toDouble()) : std::nullopt,
            .model = m_model->currentData().toString(),
            .user = m_user->currentData().toString(),
            .order = static_cast<HostQuery::Order>(m_order->currentIndex())};
}

void FilterBar::reset()
{
    for (QComboBox *box : {m_memory, m_model, m_cuda, m_user, m_order})
        box->setCurrentIndex(0);
}

void FilterBar::keepToCards()
{
    m_user->hide();
    m_order->hide();
}

} // namespace gpudesk

#include "moc_FilterBar.cpp"
