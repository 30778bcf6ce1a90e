#include "ui/hosts/HostDetail.h"

#include "core/base/Text.h"

#include <QTabWidget>

namespace gpudesk {
namespace {

constexpr int cardColumns = 2;

QString describeHost(const HostOverview &overview)
{
    static const QHash<QString, QString> spellings{
        {"cuda", "CUDA"}, {"opencl", "OpenCL"}, {"python", "Python"}, {"tensorflow", "TensorFlow"}};

    QStringList facts;
    if (!overview.snapshot.driver.isEmpty())
        facts << Tr::tr("Driver %1").arg(overview.snapshot.driver);
    if (!overview.snapshot.cudaVersion.isEmpty() && !overview.host.software.contains("cuda"))
        facts << Tr::tr("CUDA up to %1").arg(overview.snapshot.cudaVersion);
    for (const auto &[name, version] : overview.host.software.asKeyValueRange())
        facts << spellings.value(name, name) + ' ' + version;
    return joinDotted(facts << overview.host.note);
}

TextTable *makeProcessTable()
{
    using Kind = TextTable::Column::Kind;
    return new TextTable("processes",
                         {{Tr::tr("GPU"), Kind::Number},
                          {Tr::tr("PID"), Kind::Number},
                          {Tr::tr("Owner")},
                          {Tr::tr("Command"), Kind::Wide},
                          {Tr::tr("Memory"), Kind::Number}},
                         Tr::tr("The host reports no process on its GPUs."));
}

} // namespace

HostDetail::HostDetail(HostSource &hosts, HostTrust &trust, const QTimeZone &zone)
    : m_hosts(hosts), m_trust(trust), m_zone(zone), m_processes(makeProcessTable())
{
    m_name->setObjectName("hostName");
    m_grid->setSpacing(10);
    for (int column = 0; column < cardColumns; ++column)
        m_grid->setColumnStretch(column, 1);
    QVBoxLayout *cards = makeColumn({m_grid, Stretch()}, 0);
    cards->setContentsMargins(0, 10, 0, 0);

    auto *tabs = new QTabWidget;
    tabs->addTab(makeScroller(cards), Tr::tr("GPUs"));
    tabs->addTab(m_processes, Tr::tr("Processes"));

    auto *benchmark = new Button(Tr::tr("Benchmark"), "benchmarkHost");
    QHBoxLayout *header =
        makeRow({makeColumn({makeRow({m_name, m_policy, Stretch()}, 10), m_facts}, 3), benchmark, m_book});
    header->setStretch(0, 1);
    QVBoxLayout *column = makeColumn({header, m_problem, tabs}, 6);
    column->setStretchFactor(tabs, 1);
    setLayout(column);

    connect(m_book, &Button::clicked, this, [this] { emit bookingRequested(m_host); });
    connect(benchmark, &Button::clicked, this, [this] { emit benchmarkRequested(m_host); });
    connect(m_review, &Button::clicked, this, &HostDetail::reviewKey);
    connect(m_retry, &Button::clicked, this, [this] { retry(m_host); });
}

void HostDetail::setOverview(const HostOverview &overview)
{
    m_host = overview.host.name;
    m_name->setText(m_host);
    m_policy->setText(Tr::tr("Booking %1").arg(policyWord(overview.host.booking)));
    setTone(m_policy, overview.host.booking == BookingPolicy::Required ? Tone::Warning : Tone::Neutral);
    m_facts->setText(describeHost(overview));
    m_book->setEnabled(!overview.gpus.isEmpty());
    showProblem(overview.snapshot);
    showGpus(overview);
    showProcesses(overview.snapshot);
}

void HostDetail::showProblem(const HostSnapshot &snapshot)
{
    const bool isPending = snapshot.state == HostState::Pending;
    m_problem->say(toneOf(snapshot.state), isPending ? stateTitle(snapshot.state) : snapshot.problem);
    m_review->setVisible(m_trust.question(m_host).has_value());
    m_retry->setVisible(!isPending && snapshot.state != HostState::Offline && m_review->isHidden());
}

void HostDetail::showGpus(const HostOverview &overview)
{
    while (m_cards.size() > overview.gpus.size())
        delete m_cards.takeLast();
    for (int i = 0; i < overview.gpus.size(); ++i) {
        if (i == m_cards.size())
            m_grid->addWidget(m_cards.emplaceBack(new GpuCard), i / cardColumns, i % cardColumns);
        const GpuStatus &status = overview.gpus[i];
        m_cards[i]->setStatus(status, overview.recentLoad.value(status.record.slot), m_zone);
    }
}

void HostDetail::showProcesses(const HostSnapshot &snapshot)
{
    QList<TextTable::Row> rows;
    for (const Gpu &gpu : snapshot.gpus) {
        for (const GpuProcess &process : gpu.processes) {
            rows.append({{QString::number(gpu.index), QString::number(process.pid),
                          process.user.isEmpty() ? Tr::tr("unknown") : process.user, process.command,
                          formatReading(process.memoryMib, "MiB")},
                         process.command});
        }
    }
    m_processes->setRows(rows);
}

void HostDetail::reviewKey()
{
    const std::optional<UnknownKey> question = m_trust.question(m_host);
    if (!question)
        return;
    askToConfirm(this, Tr::tr("Is this the key of %1?").arg(m_host), question->explanation(), Tr::tr("Trust this key"),
                 [this, host = m_host, shown = *question] {
                     if (const Result<> trusted = m_trust.trust(shown))
                         retry(host);
                     else
                         m_problem->say(Tone::Bad, trusted.error().message);
                 });
}

void HostDetail::retry(const QString &host)
{
    showProblem({});
    m_hosts.refresh(host).then(this, [this](const Result<HostSnapshot> &) { showProblem(m_hosts.snapshot(m_host)); });
}

} // namespace gpudesk

#include "moc_HostDetail.cpp"
