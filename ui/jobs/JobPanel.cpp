#include "ui/jobs/JobPanel.h"

#include "core/base/Text.h"
#include "ui/hosts/Terminal.h"

#include <QTabWidget>

namespace gpudesk {
namespace {

constexpr qint64 shownLogBytes = 256 << 10;
constexpr int shownLogLines = 10'000;

bool isReservation(const Job &job)
{
    return job.request.kind == JobRequest::Kind::Reservation;
}

QString describeGpus(const Job &job, const Calendar &calendar)
{
    if (!job.claim)
        return job.request.resources.gpus == 0 ? Tr::tr("No GPU") : QString();
    return calendar.gpus.describe(job.request.host, job.claim->gpuSlots);
}

} // namespace

Tone toneOf(const Job &job)
{
    switch (job.status.state) {
    case JobState::Running:
        return Tone::Info;
    case JobState::Finished:
        return Tone::Good;
    case JobState::Failed:
        return Tone::Bad;
    case JobState::Lost:
        return Tone::Warning;
    case JobState::Waiting:
    case JobState::Stopped:
        break;
    }
    return Tone::Neutral;
}

template <typename T>
void JobPanel::showFailureOf(const Result<T> &result)
{
    m_trouble->sayAbridged(Tone::Warning, result ? QString() : result.error().message);
}

JobPanel::JobPanel(const JobServices &services) : m_services(services)
{
    setObjectName("jobPanel");
    setProperty("role", "card");
    m_log->setReadOnly(true);
    m_log->setMaximumBlockCount(shownLogLines);
    m_script->setReadOnly(true);
    m_remove->setToolTip(Tr::tr("Take it off the list. Its files stay on the host."));
    auto *tabs = new QTabWidget;
    tabs->addTab(m_log, Tr::tr("Log"));
    tabs->addTab(m_script, Tr::tr("Script"));
    setLayout(makeColumn({makeRow({m_name, m_state, Stretch(), m_terminal, m_repeat, m_stop, m_remove}), m_facts,
                          m_reason, m_trouble, tabs},
                         6));
    layout()->setContentsMargins(16, 12, 16, 12);

    connect(m_terminal, &Button::clicked, this, &JobPanel::openShell);
    connect(m_repeat, &Button::clicked, this, [this] { emit repeatRequested(m_job.request); });
    connect(m_stop, &Button::clicked, this, &JobPanel::askToStop);
    connect(m_remove, &Button::clicked, this, [this] {
        m_services.desk.remove(m_job).then(this, [this](const Result<> &removed) { showFailureOf(removed); });
    });
}

void JobPanel::setJob(const Job &job)
{
    const bool isAnother = std::exchange(m_job, job).key != job.key;
    showFacts();
    if (!isAnother)
        return;
    m_trouble->clear();
    m_script->setPlainText(job.request.script);
    if (isVisible())
        followLog();
}

void JobPanel::showEvent(QShowEvent *event)
{
    QFrame::showEvent(event);
    if (!m_job.key.isEmpty())
        followLog();
}

void JobPanel::hideEvent(QHideEvent *event)
{
    QFrame::hideEvent(event);
    m_follower.reset();
}

void JobPanel::showFacts()
{
    const JobRequest &request = m_job.request;
    const JobStatus &status = m_job.status;
    const QTimeZone &zone = m_services.lab().timeZone;
    m_name->setText(request.name);
    m_state->setText(m_job.describeState());
    setTone(m_state, toneOf(m_job));
    m_facts->setText(
        joinDotted({Tr::tr("Job %1").arg(m_job.id), request.host,
                    m_job.schedulerId.isEmpty() ? QString() : Tr::tr("%1 in the queue").arg(m_job.schedulerId),
                    describeGpus(m_job, m_services.calendar.calendar()), request.resources.describe(),
                    isReservation(m_job) ? QString() : printable(request.workFolder()),
                    status.started ? Tr::tr("started %1").arg(formatInstant(*status.started, zone)) : QString()}));
    m_reason->setText(m_job.explain(zone, m_services.clock.now()));
    m_reason->setHidden(m_reason->text().isEmpty());

    m_terminal->setVisible(status.state == JobState::Running);
    m_stop->setText(status.state == JobState::Waiting ? Tr::tr("&Withdraw")
                    : isReservation(m_job)            ? Tr::tr("Re&lease")
                                                      : Tr::tr("&Stop"));
    m_stop->setHidden(status.isOver());
    m_remove->setVisible(status.isOver() || !m_services.lab().host(request.host));
    m_repeat->setVisible(request.notes.isEmpty()); // Whoever left notes, such as a benchmark, has more to set up.
}

void JobPanel::followLog()
{
    m_decoder.reset();
    m_logShown = {};
    m_log->clearOutput();
    m_log->setPlaceholderText(Tr::tr("Reading the log…"));
    m_follower = std::make_unique<LogFollower>(m_services.desk, m_job, -shownLogBytes, LogFollower::Until::JobEnds);
    connect(m_follower.get(), &LogFollower::received, this, &JobPanel::takePiece);
    connect(m_follower.get(), &LogFollower::troubled, this, [this](const Error &error) {
        m_isLogTroubled = true;
        m_logShown.resolve(Done());
        m_log->setPlaceholderText({});
        m_trouble->sayAbridged(Tone::Warning, Tr::tr("The log cannot be read now. %1").arg(error.message));
    });
}

void JobPanel::takePiece(const FilePiece &piece)
{
    if (std::exchange(m_isLogTroubled, false))
        m_trouble->clear();
    m_logShown.resolve(Done());
    QByteArray bytes = piece.data;
    if (!m_decoder) {
        m_decoder.emplace();
        m_log->setPlaceholderText(Tr::tr("It has printed nothing."));
        if (piece.offset > 0) {
            bytes.remove(0, bytes.indexOf('\n') + 1);
            m_log->appendOutput(Tr::tr("(`gpudesk job log %1` also prints what came before.)").arg(m_job.id) + '\n');
        }
    }
    if (!bytes.isEmpty())
        m_log->appendOutput(m_decoder->decode(bytes));
}

void JobPanel::askToStop()
{
    const auto proceed = [this, job = m_job] { stop(job); };
    if (m_job.status.state == JobState::Waiting)
        return proceed();
    if (isReservation(m_job)) {
        return askToConfirm(this, Tr::tr("Release the nodes of %1?").arg(m_job.request.name),
                            Tr::tr("Whatever you still run on them is ended."), Tr::tr("Release"), proceed);
    }
    askToConfirm(this, Tr::tr("Stop the job \"%1\"?").arg(m_job.request.name),
                 Tr::tr("What it has not saved is lost. Its log and its files stay."), Tr::tr("Stop"), proceed);
}

void JobPanel::stop(const Job &job)
{
    m_trouble->say(Tone::Info, Tr::tr("Stopping %1…").arg(job.request.name));
    m_services.desk.stop(job).then(this, [this](const Result<Job> &stopped) { showFailureOf(stopped); });
}

void JobPanel::openShell()
{
    showFailureOf(openTerminal(m_services.desk.terminalCommand(m_job)));
}

} // namespace gpudesk

#include "moc_JobPanel.cpp"
