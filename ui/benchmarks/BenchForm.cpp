#include "ui/benchmarks/BenchForm.h"

#include "core/base/Text.h"

namespace gpudesk {
namespace {

QLayout *makeField(const QString &title, std::initializer_list<LayoutItem> controls)
{
    QVBoxLayout *column = makeColumn(controls, 6);
    column->insertWidget(0, new Label("strong", title));
    return column;
}

} // namespace

BenchForm::BenchForm(const Lab &lab, HostSource &hosts) : m_source(hosts), m_hosts{lab.localHost()}
{
    m_host->setObjectName("benchHost");
    m_host->setAccessibleName(Tr::tr("Host"));
    m_host->addItem(Tr::tr("%1 (this computer)").arg(m_hosts.first().name));
    for (const LabHost &host : lab.hostsByGroup()) {
        if (!lab.offline && host.name != m_hosts.first().name) {
            m_hosts << host;
            m_host->addItem(host.name);
        }
    }
    m_backends->setItems({{"cpu", "CPU"}, {"cuda", "CUDA"}, {"opencl", "OpenCL"}});
    m_backends->setChecked({"cpu", "cuda", "opencl"});
    m_sizes->setObjectName("sizes");
    m_sizes->setAccessibleName(Tr::tr("Sizes"));
    m_sizes->setPlaceholderText(Tr::tr("Chosen to suit the devices, or such as 1024,4096"));
    m_quick->setObjectName("quick");
    m_quick->setChecked(true);

    setLayout(makeColumn({makeField(Tr::tr("Host"), {m_host}), makeField(Tr::tr("GPUs"), {m_gpus, m_noGpus}),
                          makeField(Tr::tr("Back ends"), {m_backends}), makeField(Tr::tr("Workloads"), {m_workloads}),
                          makeField(Tr::tr("Sizes"), {m_sizes, m_quick}), Stretch()},
                         18));

    connect(m_host, &QComboBox::currentIndexChanged, this, [this] {
        m_gpus->setItems({});
        listGpus();
    });
    // A reading that fails says nothing of the cards, and must not change which of them the user chose.
    connect(&hosts, &HostSource::snapshotChanged, this, [this](const HostSnapshot &snapshot) {
        if (snapshot.state == HostState::Ok && snapshot.host == m_hosts.at(m_host->currentIndex()).name)
            listGpus();
    });
    listGpus();
}

void BenchForm::setWorkloads(const QJsonArray &workloads)
{
    QList<CheckList::Item> items;
    QStringList names;
    for (const auto &entry : workloads) {
        const QJsonObject workload = entry.toObject();
        const QString name = workload["name"].toString();
        names << name;
        items.append(
            {name, name,
             joinDotted({workload["summary"].toString(), Tr::tr("size: %1").arg(workload["size_unit"].toString())})});
    }
    m_workloads->setItems(items);
    m_workloads->setChecked(names);
}

bool BenchForm::selectHost(const QString &host)
{
    const auto found = std::ranges::find(m_hosts, host, &LabHost::name);
    if (found != m_hosts.end())
        m_host->setCurrentIndex(static_cast<int>(found - m_hosts.begin()));
    return found != m_hosts.end();
}

Result<BenchRequest> BenchForm::request() const
{
    BenchRequest request;
    request.host = m_hosts.at(m_host->currentIndex());
    request.gpuUuids = m_gpus->checked();
    request.backends = m_backends->checked();
    request.workloads = m_workloads->checked();
    request.quick = m_quick->isChecked();
    if (request.gpuUuids.isEmpty() && m_noGpus->isHidden() && request.backends != QStringList{"cpu"})
        return Error::badArguments(Tr::tr("Choose at least one GPU."));
    if (request.backends.isEmpty())
        return Error::badArguments(Tr::tr("Choose at least one back end."));
    if (request.workloads.isEmpty())
        return Error::badArguments(Tr::tr("Choose at least one workload."));
    if (!m_sizes->text().trimmed().isEmpty()) {
        const Result<QList<qint64>> sizes = parseSizes(m_sizes->text());
        if (!sizes)
            return sizes.error();
        request.sizes = *sizes;
    }
    return request;
}

void BenchForm::listGpus()
{
    QList<CheckList::Item> items;
    for (const Gpu &gpu : m_source.snapshot(m_hosts.at(m_host->currentIndex()).name).gpus) {
        if (!gpu.uuid.isEmpty())
            items.append({gpu.uuid, QString("%1  %2").arg(QString::number(gpu.index), gpu.name)});
    }
    const bool isFirstList = m_gpus->isEmpty() && !items.isEmpty();
    m_gpus->setItems(items);
    if (isFirstList)
        m_gpus->setChecked({items.first().key});
    m_gpus->setHidden(items.isEmpty());
    m_noGpus->setVisible(items.isEmpty());
    m_noGpus->setText(Tr::tr("None has been seen there. The first GPU that the runner finds is used. With none, OpenCL "
                             "runs on the processor and is compared with the CPU versions."));
}

} // namespace gpudesk

#include "moc_BenchForm.cpp"
