#include "ui/benchmarks/BenchmarksScreen.h"

namespace gpudesk {

BenchmarksScreen::BenchmarksScreen(RunnerAccess runner, RunStore &store, HostSource &hosts, const Clock &clock)
    : m_runner(std::move(runner)), m_store(store), m_clock(clock),
      m_workloads(RunnerCall::ask(m_runner, m_runner.lab.localHost(), "workloads", this)),
      m_form(new BenchForm(m_runner.lab, hosts))
{
    m_start->setShortcut(Qt::CTRL | Qt::Key_R);
    m_activity->setObjectName("benchActivity");
    m_progress->setObjectName("benchProgress");
    m_progress->setAccessibleName(Tr::tr("Progress"));
    m_progress->setTextVisible(false);

    QFrame *formCard = makeFrame("card", makeColumn({makeScroller(makeColumn({m_form}))}), 16);
    formCard->setFixedWidth(400);
    QFrame *progressCard = makeFrame(
        "card", makeColumn({makeRow({m_activity, Stretch(), m_steps}), m_progress, m_message, m_table}, 10), 16);
    layOutScreen(this, Tr::tr("Benchmarks"),
                 {new Label("muted", Tr::tr("Real kernels, GPU against CPU")), Stretch(), m_cancel, m_start},
                 {makeRow({formCard, progressCard}, 12)});
    showRunning(false);

    connect(m_start, &Button::clicked, this, &BenchmarksScreen::start);
    m_workloads.then(this, [this](const Result<QJsonObject> &listed) {
        if (listed)
            m_form->setWorkloads(listed->value("workloads").toArray());
        else
            m_message->say(Tone::Bad, listed.error().message);
    });
}

void BenchmarksScreen::selectHost(const QString &host)
{
    if (!m_benchmark && !m_form->selectHost(host))
        m_message->say(Tone::Info, Tr::tr("%1 is not contacted, so only this computer can be measured.").arg(host));
}

void BenchmarksScreen::start()
{
    const Result<BenchRequest> request = m_form->request();
    m_message->say(Tone::Bad, request ? QString() : request.error().message);
    if (!request)
        return;

    m_benchmark = new Benchmark(m_runner, m_store, *request, m_clock.now(), this);
    connect(m_cancel, &Button::clicked, m_benchmark, &Benchmark::cancel);
    connect(m_benchmark, &Benchmark::progressed, this, &BenchmarksScreen::showProgress);
    connect(m_benchmark, &Benchmark::runChanged, this, [this] {
        m_table->showRun(m_benchmark->run());
        m_table->scrollToBottom();
    });
    m_benchmark->outcome().then(this, [this](const Result<> &outcome) { conclude(outcome); });
    m_table->showRun({});
    showRunning(true);
    showProgress(0, 0, Tr::tr("Reaching %1").arg(request->host.name));
}

void BenchmarksScreen::showProgress(int done, int total, const QString &activity)
{
    m_activity->setText(activity);
    m_steps->setText(total > 0 ? Tr::tr("Step %1 of %2").arg(done + 1).arg(total) : QString());
    m_progress->setRange(0, total);
    m_progress->setValue(done);
}

void BenchmarksScreen::conclude(const Result<> &outcome)
{
    const BenchRun run = m_benchmark->run();
    std::exchange(m_benchmark, nullptr)->deleteLater();
    showRunning(false);
    m_activity->setText(outcome ? Tr::tr("Finished") : Tr::tr("Stopped"));
    m_steps->clear();
    m_progress->setRange(0, 1);
    m_progress->setValue(outcome ? 1 : 0);
    if (outcome)
        m_message->say(Tone::Neutral, run.unavailableBackends().join('\n'));
    else
        m_message->say(outcome.error().code == "cancelled" ? Tone::Neutral : Tone::Bad, outcome.error().message);
    if (!run.results.isEmpty())
        emit runStored(run.id, static_cast<bool>(outcome));
}

void BenchmarksScreen::showRunning(bool isRunning)
{
    m_form->setDisabled(isRunning);
    m_start->setDisabled(isRunning);
    m_cancel->setEnabled(isRunning);
}

} // namespace gpudesk

#include "moc_BenchmarksScreen.cpp"
