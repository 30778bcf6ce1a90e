#include "ui/checks/RoomCheckDialog.h"

#include <QHeaderView>

#include <algorithm>

namespace gpudesk {

RoomCheckDialog::RoomCheckDialog(BenchServices services, bool isDemo, QWidget *parent)
    : QDialog(parent), m_services(std::move(services)), m_isDemo(isDemo)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Room check"));
    m_group->setObjectName("roomGroup");
    m_group->setAccessibleName(Tr::tr("Group"));
    m_group->setMinimumWidth(160);
    m_group->addItems(m_services.runner.lab.groups());
    m_book->setObjectName("roomBook");
    m_book->setToolTip(Tr::tr("Each such GPU is booked in your name, and released as soon as its kernels have run."));
    m_cause->setObjectName("roomCause");
    m_cause->setAccessibleName(Tr::tr("Cause"));
    m_cause->setPlaceholderText(Tr::tr("Select a cell to see its cause."));
    m_cause->setReadOnly(true);
    m_cause->setTabChangesFocus(true);
    m_cause->setFixedHeight(56);
    m_start->setDefault(true);
    setUpTable();

    auto *close = new Button(Tr::tr("Close"), "close");
    QHBoxLayout *footer = makeRow({m_summary, close});
    footer->setStretchFactor(m_summary, 1);
    QVBoxLayout *column =
        makeColumn({makeRow({new Label("heading", windowTitle()), m_group, m_book, Stretch(), m_stop, m_start}, 12),
                    makeFrame("card", makeColumn({m_table}), 4), makeFrame("card", makeColumn({m_cause}), 4), footer});
    column->setStretch(1, 1);
    setLayout(column);
    column->setContentsMargins(16, 12, 16, 12);
    resize(1260, 700); // For the longest marks in Polish.

    connect(m_group, &QComboBox::currentIndexChanged, this, &RoomCheckDialog::showGroup);
    connect(m_start, &Button::clicked, this, &RoomCheckDialog::start);
    connect(close, &Button::clicked, this, &QDialog::reject);
    showGroup();
}

void RoomCheckDialog::reject()
{
    if (!m_check)
        return QDialog::reject();
    m_check->cancel();
    m_check->outcome().then(this, [this](const Result<QList<Done>> &) { QDialog::reject(); });
}

void RoomCheckDialog::setUpTable()
{
    m_table->setObjectName("roomGrid");
    m_table->setAccessibleName(Tr::tr("Hosts by checks"));
    m_table->setModel(m_model);
    m_table->setSelectionMode(QTableView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->verticalHeader()->hide();
    // Low enough for a room of 21 to fit a laptop's screen.
    m_table->verticalHeader()->setMinimumSectionSize(22);
    m_table->verticalHeader()->setDefaultSectionSize(22);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->horizontalHeader()->setHighlightSections(false);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &RoomCheckDialog::showCause);
}

void RoomCheckDialog::showGroup()
{
    const Result<QList<LabHost>> hosts = m_services.runner.lab.requireGroup(m_group->currentText());
    m_hosts = hosts ? *hosts : QList<LabHost>();
    RoomGrid grid;
    for (const LabHost &host : std::as_const(m_hosts)) {
        grid.hosts.append({host.name});
        grid.hosts.last().settle({Mark::Verdict::Waiting, Tr::tr("Not checked yet")});
    }
    m_model->setGrid(grid);
    showRunning(false);
    showCause();
    if (!hosts)
        return m_summary->say(Tone::Warning, hosts.error().message);
    m_summary->say(
        Tone::Info,
        m_isDemo
            ? Tr::tr("The demo contacts no host: its check reads simulated ones, and runs no kernel.")
            : Tr::tr(
                "The check runs kernels for some seconds on each GPU that nobody else has booked and nobody uses."));
}

void RoomCheckDialog::start()
{
    const RoomCheckOptions options{m_book->isChecked() ? CheckBooking::WhereRequired : CheckBooking::Never, m_isDemo};
    const auto read = [this](const QString &host) { return m_services.hosts.firsthand().retry(host); };
    m_check = new RoomCheck(m_services, m_hosts, read, options, this);
    connect(m_check, &RoomCheck::changed, this, &RoomCheckDialog::showProgress);
    connect(m_stop, &Button::clicked, m_check, &RoomCheck::cancel);
    m_check->outcome().then(this, [this](const Result<QList<Done>> &) { conclude(); });
    m_table->setFocus();
    showRunning(true);
    showProgress();
}

void RoomCheckDialog::showProgress()
{
    const RoomGrid grid = m_check->grid();
    m_model->setGrid(grid);
    showCause();
    const auto done = std::ranges::count_if(grid.hosts, &CheckedHost::isMeasured);
    m_summary->say(Tone::Info, Tr::tr("Checking: %1 of %2 done…").arg(done).arg(grid.hosts.size()));
}

void RoomCheckDialog::conclude()
{
    showProgress();
    const RoomGrid grid = m_check->grid();
    m_check->disconnect(this);
    std::exchange(m_check, nullptr)->deleteLater();
    showRunning(false);
    if (!m_table->selectionModel()->hasSelection())
        m_table->setCurrentIndex(m_model->firstFailure());
    const std::optional<Error> failure = grid.failure();
    const Tone tone = !failure ? Tone::Good : failure->code == "check-failed" ? Tone::Bad : Tone::Warning;
    m_summary->say(tone, QString(grid.summary() + ' ' + grid.caveat()).trimmed());
}

void RoomCheckDialog::showRunning(bool isRunning)
{
    for (QWidget *control : std::initializer_list<QWidget *>{m_group, m_book, m_start})
        control->setEnabled(!isRunning && !m_hosts.isEmpty());
    m_stop->setEnabled(isRunning);
}

void RoomCheckDialog::showCause()
{
    const QModelIndex current = m_table->currentIndex();
    const QString text = current.isValid() ? m_model->explanation(current) : QString();
    if (text != m_cause->toPlainText()) // Other hosts' answers must not scroll it.
        m_cause->setPlainText(text);
}

} // namespace gpudesk

#include "moc_RoomCheckDialog.cpp"
