#include "ui/hosts/HostDetail.h"

#include "core/base/Text.h"
#include "core/watch/Differences.h"
#include "core/watch/NodeCards.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// "Driver 520.61.05 · CUDA 11.8 · Python 3.10.12 · CPU 12 % · RAM 41.0 / 288.0 GiB · /scratch 2.1 TiB free"
QString describeHost(const HostOverview &overview)
{
    const HostSnapshot &snapshot = overview.snapshot;
    QStringList parts{describeScheduling(snapshot)};
    if (!snapshot.latest().driver.isEmpty())
        parts << Tr::tr("Driver %1").arg(snapshot.latest().driver);
    for (const QString name : {"cuda", "rocm", "python"}) {
        const QString version =
            snapshot.facts ? snapshot.facts->versionsOf(name).join(", ") : overview.host.software.value(name);
        if (!version.isEmpty())
            parts << softwareTitle(name) + ' ' + version;
    }
    if (snapshot.system.cpuPercent)
        parts << Tr::tr("CPU %1").arg(formatReading(snapshot.system.cpuPercent, "%"));
    if (snapshot.system.memoryUsedMib)
        parts << Tr::tr("RAM %1").arg(formatMemory(snapshot.system.memoryUsedMib, snapshot.system.memoryTotalMib));
    const QList<Folder> folders = foldersOf(overview);
    const auto scratch =
        std::ranges::find_if(folders, [](const Folder &each) { return each.isScratch && each.freeMib; });
    if (scratch != folders.end())
        parts << Tr::tr("%1 %2 free").arg(scratch->path, formatSize(scratch->freeMib));
    return QString(joinDotted(parts) + '\n' + overview.host.note).trimmed();
}

QString markedTitle(const QString &title, const Sheet &sheet)
{
    return std::ranges::any_of(sheet, &SheetLine::isFlagged) ? title + " ▲" : title;
}

} // namespace

HostDetail::HostDetail(HostSource &hosts, HostTrust &trust) : m_hosts(hosts), m_trust(trust)
{
    m_name->setObjectName("hostName");
    m_facts->setObjectName("hostFacts");
    m_here->setObjectName("thisComputer");
    setTone(m_here, Tone::Info);
    m_tabs->setObjectName("hostTabs");
    addTab(m_gpus, Tr::tr("GPUs"));
    addTab(m_queue, Tr::tr("Queue"));
    addTab(m_processes, Tr::tr("Processes"));
    addTab(m_software, Tr::tr("Software"));
    addTab(m_storage, Tr::tr("Storage"));
    addTab(m_system, Tr::tr("System"));
    Button *benchmark = addButton(Tr::tr("Benchmark"), "benchmarkHost");

    QVBoxLayout *header = makeColumn({makeRow({m_name, m_here, m_policy, Stretch(), m_buttons}, 10), m_facts}, 3);
    QVBoxLayout *column = makeColumn({header, m_banners, m_tabs}, 4);
    column->setStretchFactor(m_tabs, 1);
    setLayout(column);
    setTabOrder(m_book, m_review); // The banner was a child before the buttons above it.
    setTabOrder(m_review, m_retry);

    connect(m_tabs, &QTabWidget::currentChanged, this, &HostDetail::showTab);
    connect(m_book, &Button::clicked, this, [this] { emit bookingRequested(host().name); });
    connect(benchmark, &Button::clicked, this, [this] { emit benchmarkRequested(host().name); });
    connect(m_review, &Button::clicked, this, &HostDetail::reviewKey);
    connect(m_retry, &Button::clicked, this, [this] { retry(host().name); });
}

Button *HostDetail::addButton(const QString &text, const QString &objectName)
{
    auto *button = new Button(text, objectName);
    QWidget *next = m_buttons->itemAt(0)->widget();
    m_buttons->insertWidget(0, button);
    if (button->parentWidget()) { // Qt can only put one after another, so it takes two steps to put it before.
        setTabOrder(next, button);
        setTabOrder(button, next);
    }
    return button;
}

void HostDetail::setView(const HostView &view)
{
    const bool isAnotherHost = view.host.name != host().name;
    m_view = view;
    m_name->setText(host().name);
    m_here->setVisible(host().isThisComputer());
    m_policy->setText(Tr::tr("Booking %1").arg(policyWord(host().booking)));
    setTone(m_policy, host().booking == BookingPolicy::Required ? Tone::Warning : Tone::Neutral);
    m_facts->setText(describeHost(view));
    m_book->setEnabled(!view.gpus.isEmpty());
    m_tabs->setTabText(m_tabs->indexOf(m_software), markedTitle(Tr::tr("Software"), softwareSheet(view)));
    m_tabs->setTabText(m_tabs->indexOf(m_storage), markedTitle(Tr::tr("Storage"), storageSheet(view)));
    showCluster();
    showProblem(view.snapshot);
    showTab();
    if (isAnotherHost) {
        m_notice->clear();
        emit hostChanged(host());
    }
}

void HostDetail::showCluster()
{
    const bool wasOnQueue = m_tabs->currentWidget() == m_queue;
    const bool isInCluster = host().isInCluster();
    const bool isOnlyLoginNode = host().scheduler && !host().seat;
    const bool isRead = !host().seat || host().seat->isListed;
    m_book->setHidden(isInCluster);
    if (isInCluster) {
        const Scheduler scheduler = host().scheduler ? *host().scheduler : host().seat->scheduler;
        m_policy->setText(Tr::tr("Scheduled by %1").arg(schedulerTitle(scheduler)));
        setTone(m_policy, Tone::Neutral);
    }
    const auto offer = [this](QWidget *tab, bool isOffered) {
        if (const int index = m_tabs->indexOf(tab); m_tabs->isTabVisible(index) != isOffered)
            m_tabs->setTabVisible(index, isOffered);
    };
    offer(m_queue, isInCluster);
    offer(m_gpus, !isOnlyLoginNode);
    offer(m_processes, isRead && !isOnlyLoginNode);
    offer(m_software, isRead);
    offer(m_storage, isRead);
    if (wasOnQueue && !isInCluster)
        m_tabs->setCurrentWidget(m_gpus);
}

void HostDetail::showProblem(const HostSnapshot &snapshot)
{
    const HostState state = m_retrying.contains(host().name) ? HostState::Pending : snapshot.state;
    const QString problem = state == HostState::Pending ? stateTitle(state) : snapshot.problem;
    m_problem->say(snapshot.relay ? Tone::Warning : toneOf(state),
                   QString(problem + '\n' + describeLastKnown(snapshot, m_view.now)).trimmed());
    m_review->setVisible(m_trust.question(host().name).has_value());
    m_retry->setVisible(state != HostState::Pending && state != HostState::Offline && m_review->isHidden());
}

/// A reading comes every two seconds, and only the tab in sight needs it.
void HostDetail::showTab()
{
    QWidget *current = m_tabs->currentWidget();
    if (current == m_gpus)
        m_gpus->setView(m_view);
    else if (current == m_queue)
        m_queue->setView(m_view);
    else if (current == m_processes)
        m_processes->setView(m_view);
    else if (auto *facts = dynamic_cast<FactsTab *>(current))
        facts->setView(m_view);
}

void HostDetail::reviewKey()
{
    const QString name = host().name;
    const std::optional<UnknownKey> question = m_trust.question(name);
    if (!question)
        return;
    askToConfirm(this, Tr::tr("Is this the key of %1?").arg(question->machine), question->explanation(),
                 Tr::tr("Trust this key"), [this, name, shown = *question] {
                     if (const Result<> trusted = m_trust.trust(shown))
                         retry(name);
                     else
                         m_problem->say(Tone::Bad, trusted.error().message);
                 });
}

void HostDetail::retry(const QString &host)
{
    m_retrying << host;
    showProblem(m_view.snapshot);
    m_hosts.retry(host).then(this, [this, host](const Result<HostSnapshot> &) {
        m_retrying.removeAll(host);
        showProblem(m_hosts.snapshot(m_view.host.name));
    });
}

} // namespace gpudesk

#include "moc_HostDetail.cpp"
