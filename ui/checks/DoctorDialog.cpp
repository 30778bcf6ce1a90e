#include "ui/checks/DoctorDialog.h"

#include <QGridLayout>

namespace gpudesk {

DoctorDialog::DoctorDialog(RunnerAccess access, HostSource &hosts, LabHost host, QWidget *parent)
    : QDialog(parent), m_access(std::move(access)), m_hosts(hosts), m_host(std::move(host))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Check of %1").arg(m_host.name));
    auto *steps = new QGridLayout;
    steps->setHorizontalSpacing(14);
    steps->setVerticalSpacing(10);
    steps->setColumnStretch(2, 1);
    for (const Checkup::Finding &finding : Checkup(m_host.name).findings) {
        const int row = static_cast<int>(m_lines.size());
        const Line line = m_lines.emplaceBack();
        line.detail->setTextInteractionFlags(Qt::TextSelectableByMouse);
        steps->addWidget(new Label("", finding.title()), row, 0);
        steps->addWidget(line.verdict, row, 1, Qt::AlignLeft | Qt::AlignVCenter);
        steps->addWidget(line.detail, row, 2);
    }
    auto *close = new Button(Tr::tr("Close"), "close", "primary");
    close->setDefault(true);
    setLayout(makeColumn({new Label("heading", windowTitle()), m_route, steps, Stretch(), m_summary,
                          makeRow({Stretch(), m_again, close})},
                         12));
    layout()->setContentsMargins(dialogMargins);
    resize(700, 480);

    connect(m_again, &Button::clicked, this, &DoctorDialog::check);
    connect(close, &Button::clicked, this, &QDialog::reject);
    check();
}

void DoctorDialog::check()
{
    auto *doctor = new Doctor(m_access, m_host, m_hosts.firsthand().retry(m_host.name), this);
    const auto showProgress = [this, doctor](const QString &activity) {
        showCheckup(doctor->checkup());
        m_summary->say(Tone::Info, activity + "…");
    };
    m_again->setEnabled(false);
    showProgress(Tr::tr("Reaching %1").arg(m_host.name));
    connect(doctor, &Doctor::progressed, this, showProgress);
    doctor->outcome().then(this, [this, doctor](const Result<Checkup> &checkup) {
        doctor->deleteLater();
        conclude(checkup);
    });
}

void DoctorDialog::showCheckup(const Checkup &checkup)
{
    m_route->setText(checkup.route);
    m_route->setHidden(checkup.route.isEmpty());
    for (qsizetype i = 0; i < m_lines.size(); ++i) {
        const Checkup::Finding &finding = checkup.findings[i];
        m_lines[i].verdict->setText(finding.verdictTitle());
        m_lines[i].detail->setText(finding.detail);
        setTone(m_lines[i].verdict, finding.verdict == Checkup::Verdict::Passed   ? Tone::Good
                                    : finding.verdict == Checkup::Verdict::Failed ? Tone::Bad
                                                                                  : Tone::Neutral);
    }
}

void DoctorDialog::conclude(const Result<Checkup> &checkup)
{
    m_again->setEnabled(true);
    if (!checkup)
        return m_summary->say(Tone::Warning, checkup.error().message);
    showCheckup(*checkup);
    const std::optional<Error> failure = checkup->failure();
    m_summary->say(failure ? Tone::Bad : Tone::Good, failure ? failure->message : Tr::tr("Every step has passed."));
}

} // namespace gpudesk

#include "moc_DoctorDialog.cpp"
