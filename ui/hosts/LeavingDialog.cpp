#include "ui/hosts/LeavingDialog.h"

#include "core/watch/HostSheets.h"

namespace gpudesk {

LeavingDialog::LeavingDialog(const Lab &lab, LabShells &shells, HostSource &hosts, QString host, QWidget *parent)
    : QDialog(parent), m_lab(lab), m_shells(shells), m_hosts(hosts), m_host(std::move(host)),
      m_processes(new ProcessesTab(hosts)),
      m_sessions(
          new TextTable("sessions", {{Tr::tr("Session"), TextTable::Column::Kind::Wide}, {Tr::tr("State")}}, {})),
      m_files(new TextTable("scratchFiles",
                            {{Tr::tr("Path"), TextTable::Column::Kind::Wide},
                             {Tr::tr("Files"), TextTable::Column::Kind::Number},
                             {Tr::tr("Size"), TextTable::Column::Kind::Number}},
                            {}))
{
    setObjectName("leaving");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Before you leave %1").arg(m_host));
    auto *done = new Button(Tr::tr("Done"), "close", "primary");
    done->setDefault(true);
    setLayout(makeColumn({new Label("heading", windowTitle()), m_summary, makeScroller(windowTitle(), makeSections()),
                          makeRow({Stretch(), m_again, done})},
                         12));
    layout()->setContentsMargins(dialogMargins);
    resize(820, 640);
    done->setFocus();

    connect(done, &Button::clicked, this, &QDialog::reject);
    connect(m_again, &Button::clicked, this, &LeavingDialog::look);
    connect(m_closeSessions, &Button::clicked, this, &LeavingDialog::askToClose);
    connect(m_sessions->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { m_closeSessions->setDisabled(selectedSessions().isEmpty()); });
    connect(&hosts, &HostSource::snapshotChanged, this, [this](const HostSnapshot &snapshot) {
        if (m_list && m_again->isEnabled() && snapshot.host == m_host && snapshot.state == HostState::Ok) {
            m_list->snapshot = snapshot;
            showList();
        }
    });
    look();
}

QLayout *LeavingDialog::makeSections()
{
    constexpr int mostRowsInView = 6;
    m_processes->setHeightFollowsRows(mostRowsInView);
    m_sessions->setHeightFollowsRows(mostRowsInView);
    m_files->setHeightFollowsRows(mostRowsInView);
    m_sessions->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_sessions->setAccessibleName(Tr::tr("Your tmux and screen sessions"));
    m_files->setAccessibleName(Tr::tr("Your files in scratch"));
    m_closeSessions->setEnabled(false);

    m_processSection->setLayout(makeColumn({new Label("strong", Tr::tr("Your GPU processes")), m_processes}));
    m_sessionSection->setLayout(
        makeColumn({new Label("strong", m_sessions->accessibleName()), m_sessions,
                    makeRow({new Label("caption", Tr::tr("They stay open unless you select and close them.")),
                             Stretch(), m_closeSessions})}));
    m_fileSection->setLayout(makeColumn({new Label("strong", m_files->accessibleName()), m_files,
                                         new Label("caption", scratchReminder(), Label::Overflow::Wrap)}));
    for (QWidget *section : {m_processSection, m_sessionSection, m_fileSection})
        section->hide();
    return makeColumn({m_processSection, m_sessionSection, m_fileSection, Stretch()}, 14);
}

void LeavingDialog::look()
{
    m_again->setEnabled(false);
    m_summary->say(Tone::Info, Tr::tr("Looking for your processes, sessions and files on %1…").arg(m_host));
    const auto gather = [this](const HostSnapshot &snapshot) {
        return LeavingList::gather(m_lab, m_shells, snapshot, LeavingList::usualSearchTime, this);
    };
    m_hosts.firsthand().retry(m_host).andThen(this, gather).then(this, [this](const Result<LeavingList> &list) {
        m_sessions->clearSelection(); // Its rows may be other sessions now.
        m_list = list ? *list : LeavingList::unknown(m_host, list.error());
        m_again->setEnabled(true);
        showList();
    });
}

void LeavingDialog::showList()
{
    HostView view;
    view.host.name = m_host;
    view.snapshot = m_list->snapshot;
    view.snapshot.gpus = m_list->ownWork();
    m_processes->setView(view);

    const Leftovers found = m_list->leftovers ? *m_list->leftovers : Leftovers();
    QList<TextTable::Row> sessions;
    for (const TerminalSession &session : found.sessions)
        sessions.append({sessionCells(session)});
    m_sessions->setRows(sessions);
    QList<TextTable::Row> files;
    for (const QStringList &cells : scratchCells(found.scratch))
        files.append({cells, cells.first()});
    m_files->setRows(files);

    m_processSection->setVisible(m_list->hasOwnWork());
    m_sessionSection->setHidden(sessions.isEmpty());
    m_fileSection->setHidden(files.isEmpty());
    const bool isClear = !m_list->hasOwnWork() && sessions.isEmpty() && files.isEmpty() && m_list->doubts().isEmpty();
    m_summary->say(isClear ? Tone::Good : Tone::Warning,
                   (QStringList(m_list->summary()) + m_list->doubts()).join('\n'));
}

QList<TerminalSession> LeavingDialog::selectedSessions() const
{
    QList<TerminalSession> sessions;
    for (const QModelIndex &row : m_sessions->selectionModel()->selectedRows())
        sessions << m_list->leftovers->sessions.at(row.row());
    return sessions;
}

void LeavingDialog::askToClose()
{
    const QList<TerminalSession> sessions = selectedSessions();
    QStringList lines;
    std::ranges::transform(sessions, std::back_inserter(lines), &TerminalSession::label);
    lines << Tr::tr("All that runs in them ends, and what it has not saved will be lost.");
    askToConfirm(this, Tr::tr("Close these sessions on %1?").arg(m_host), lines.join('\n'), Tr::tr("Close them"),
                 [this, sessions] {
                     m_sessions->clearSelection();
                     closeSessions(m_lab, m_shells, m_host, sessions, this).then(this, [this](const Result<> &closed) {
                         if (closed)
                             return look();
                         m_list.reset(); // Some may have been closed, so it is out of date.
                         m_sessionSection->hide();
                         m_summary->say(Tone::Bad, closed.error().message);
                     });
                 });
}

} // namespace gpudesk
