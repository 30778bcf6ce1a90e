#include "ui/hosts/ProcessesTab.h"

#include "core/base/Text.h"
#include "core/watch/HostSheets.h"

#include <QShortcut>

#include <algorithm>

namespace gpudesk {
namespace {

TextTable *makeProcessTable()
{
    using Kind = TextTable::Column::Kind;
    return new TextTable("processes",
                         {{Tr::tr("GPU"), Kind::Number},
                          {Tr::tr("PID"), Kind::Number},
                          {Tr::tr("Owner")},
                          {Tr::tr("GPU memory"), Kind::Number},
                          {Tr::tr("CPU"), Kind::Number},
                          {Tr::tr("RAM"), Kind::Number},
                          {Tr::tr("Age"), Kind::Number},
                          {Tr::tr("Container")},
                          {Tr::tr("Command"), Kind::Wide}},
                         Tr::tr("The host reports no process on its GPUs."));
}

} // namespace

ProcessesTab::ProcessesTab(HostSource &hosts) : m_hosts(hosts), m_table(makeProcessTable())
{
    m_table->setAccessibleName(Tr::tr("Processes"));
    QHBoxLayout *footer = makeRow({m_hint, m_end});
    footer->setStretch(0, 1);
    setLayout(makeColumn({m_table, m_outcome, footer}));

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ProcessesTab::updateButton);
    connect(new QShortcut(QKeySequence::Delete, m_table, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated,
            m_end, &Button::click);
    connect(m_end, &Button::clicked, this, [this] {
        if (const std::optional<GpuProcess> process = selected())
            askToEnd(m_snapshot.host, *process, Ending::Ask);
    });
}

void ProcessesTab::setView(const HostView &view)
{
    const bool isSameHost = view.host.name == m_snapshot.host;
    const qint64 chosenPid = isSameHost ? selected().value_or(GpuProcess()).pid : 0;
    if (!isSameHost)
        m_outcome->clear();
    m_snapshot = view.snapshot;

    m_processes.clear();
    QList<TextTable::Row> rows;
    for (const Gpu &gpu : m_snapshot.latest().gpus) {
        m_processes += gpu.processes;
        for (const GpuProcess &process : gpu.processes) {
            const QStringList cells = processCells(gpu, process);
            rows.append({cells, cells.last()});
        }
    }
    m_table->setRows(rows);

    // The selection follows its process, and never passes to whichever comes to stand in that row.
    const auto chosen = std::ranges::find(m_processes, chosenPid, &GpuProcess::pid);
    if (chosen == m_processes.end())
        m_table->clearSelection();
    else if (selected().value_or(GpuProcess()).pid != chosenPid)
        m_table->selectRow(static_cast<int>(chosen - m_processes.begin()));
    updateButton();
}

std::optional<GpuProcess> ProcessesTab::selected() const
{
    const int row = m_table->selectionModel()->selectedRows().value(0).row();
    return row >= 0 && row < m_processes.size() ? std::optional(m_processes[row]) : std::nullopt;
}

void ProcessesTab::updateButton()
{
    const std::optional<GpuProcess> process = selected();
    m_end->setEnabled(process && mayEnd(m_snapshot, *process));
    m_hint->setText(m_end->isEnabled() ? QString() : Tr::tr("Select a process of your own to end it."));
}

void ProcessesTab::askToEnd(const QString &host, const GpuProcess &process, Ending ending)
{
    const bool isForced = ending == Ending::Force;
    const QString question =
        isForced ? Tr::tr("Process %1 is still running. Force it to end?") : Tr::tr("End process %1?");
    askToConfirm(this, question.arg(process.pid), describeEnding(process, host),
                 isForced ? Tr::tr("Force it") : Tr::tr("End it"), [=, this] { end(host, process, ending); });
}

void ProcessesTab::end(const QString &host, const GpuProcess &process, Ending ending)
{
    m_outcome->say(Tone::Info, Tr::tr("Ending process %1…").arg(process.pid));
    m_hosts.endProcess(host, process, ending).then(this, [=, this](const Result<> &ended) {
        if (ended)
            return m_outcome->say(Tone::Good, Tr::tr("Process %1 on %2 has ended.").arg(process.pid).arg(host));
        m_outcome->say(Tone::Warning, ended.error().message);
        if (ended.error().code == "still-running" && ending == Ending::Ask)
            askToEnd(host, process, Ending::Force);
    });
}

} // namespace gpudesk
