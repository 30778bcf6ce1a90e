#include "ui/jobs/JobDialog.h"

#include "ui/jobs/JobPlaceForm.h"
#include "ui/jobs/JobWorkForm.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QShortcut>

namespace gpudesk {

JobDialog::JobDialog(const JobServices &services, const JobRequest &request, QWidget *parent)
    : QDialog(parent), m_services(services), m_kind(request.kind), m_name(new QLineEdit(request.name)),
      m_send(new Button(m_kind == JobRequest::Kind::Reservation ? Tr::tr("Reserve") : Tr::tr("Start"), "sendJob",
                        "primary"))
{
    setObjectName("jobDialog");
    setWindowTitle(m_kind == JobRequest::Kind::Reservation ? Tr::tr("Reserve nodes") : Tr::tr("New job"));
    makeForm(request);
    layOut();
    setEdited(false);
    // A job that is run again keeps the edits that it had.
    JobRequest unedited = request;
    unedited.script.clear();
    if (const Result<QString> written = services.desk.scriptFor(unedited);
        !request.script.isEmpty() && (!written || *written != request.script)) {
        m_script->setPlainText(request.script);
        setEdited(true);
    }

    connect(m_script, &FixedText::textChanged, this, [this] { setEdited(true); });
    connect(m_revert, &Button::clicked, this, [this] { setEdited(false); });
    connect(m_cancel, &Button::clicked, this, &QDialog::reject);
    connect(m_send, &Button::clicked, this, &JobDialog::send);
    connect(new QShortcut(Qt::CTRL | Qt::Key_Return, this), &QShortcut::activated, m_send, &Button::click);
    connect(this, &QDialog::finished, this, [this] {
        if (m_send->isEnabled()) // Otherwise it comes back if the job is refused.
            deleteLater();
    });
}

void JobDialog::makeForm(const JobRequest &request)
{
    auto *form = new QFormLayout(m_form);
    form->setContentsMargins({});
    form->setVerticalSpacing(8);
    m_name->setObjectName("jobName");
    m_name->setPlaceholderText(Tr::tr("Optional"));
    m_place = new JobPlaceForm(m_services, request, form);
    form->addRow(Tr::tr("N&ame"), m_name);
    if (m_kind == JobRequest::Kind::Command) {
        m_work = new JobWorkForm(request.work, form);
        connect(m_work, &JobWorkForm::changed, this, &JobDialog::writeScript);
    }
    connect(m_place, &JobPlaceForm::changed, this, &JobDialog::writeScript);
    connect(m_name, &QLineEdit::textChanged, this, &JobDialog::writeScript);
}

void JobDialog::layOut()
{
    m_form->setFixedWidth(460);
    m_script->setMinimumSize(500, 280);
    m_script->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_send->setDefault(true);
    m_send->setToolTip(QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText));
    QHBoxLayout *heading = makeRow({new Label("strong", Tr::tr("Job script")), m_scriptNote, m_revert});
    heading->setStretchFactor(m_scriptNote, 1);
    QVBoxLayout *column =
        makeColumn({new Label("heading", windowTitle()), makeRow({m_form, makeColumn({heading, m_script}, 6)}, 20),
                    m_verdict, makeRow({Stretch(), m_cancel, m_send})},
                   14);
    column->setStretch(1, 1);
    column->setContentsMargins(dialogMargins);
    setLayout(column);
    // A cluster has more rows. Growing for them later would push the buttons off a small screen.
    resize(1060, m_work && !m_services.lab().loginNodes().isEmpty() ? 650 : 0);
    if (m_work)
        m_work->takeFocus();
}

Result<JobRequest> JobDialog::request() const
{
    return m_place->appliedTo({.kind = m_kind,
                               .name = m_name->text(),
                               .work = m_work ? m_work->work() : JobWork(),
                               .script = m_isEdited ? m_script->toPlainText() : QString()});
}

void JobDialog::writeScript()
{
    if (m_isEdited)
        return;
    const Result<JobRequest> asked = request();
    const Result<QString> script = asked ? m_services.desk.scriptFor(*asked) : asked.error();
    const QSignalBlocker notAnEdit(m_script);
    m_script->setPlainText(script ? *script : QString());
    m_script->setPlaceholderText(script ? QString() : script.error().message);
    m_script->viewport()->update(); // Qt repaints only the first line of a placeholder.
    m_verdict->clear();
}

/// The form rests while the script is the user's, as it would no longer say what is sent.
void JobDialog::setEdited(bool isEdited)
{
    m_isEdited = isEdited;
    m_form->setDisabled(isEdited);
    m_revert->setVisible(isEdited);
    m_scriptNote->setText(isEdited ? Tr::tr("Edited. It is sent as it stands.")
                                   : Tr::tr("It follows the form, until you edit it."));
    writeScript();
}

void JobDialog::send()
{
    if (m_isEdited && m_script->toPlainText().trimmed().isEmpty())
        return m_verdict->say(Tone::Bad, Tr::tr("The job script is empty."));
    const Result<JobRequest> asked = request();
    setSending(true);
    m_verdict->say(Tone::Info, asked ? Tr::tr("Sending it to %1…").arg(asked->host) : QString());
    (asked ? m_services.desk.start(*asked) : asked.error()).then(this, [this](const Result<Job> &job) {
        setSending(false);
        if (job) {
            emit started(*job);
            return accept();
        }
        m_verdict->sayAbridged(Tone::Bad, job.error().message);
        open();
    });
}

void JobDialog::setSending(bool isSending)
{
    m_send->setDisabled(isSending);
    m_script->setReadOnly(isSending);
    m_cancel->setText(isSending ? Tr::tr("Hide") : Tr::tr("Cancel"));
}

} // namespace gpudesk

#include "moc_JobDialog.cpp"
