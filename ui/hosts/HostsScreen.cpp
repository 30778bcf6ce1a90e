#include "ui/hosts/HostsScreen.h"

#include "ui/hosts/HostDelegate.h"

#include <QShortcut>

namespace gpudesk {

HostsScreen::HostsScreen(LiveCalendar &calendar, HostSource &hosts, HostTrust &trust)
    : m_hosts(hosts), m_model(new HostListModel(calendar, hosts, this)), m_filter(new HostFilter(*m_model, this)),
      m_detail(new HostDetail(hosts, trust))
{
    m_summary->setObjectName("hostsSummary");
    m_search->setObjectName("hostSearch");
    m_search->setPlaceholderText(Tr::tr("Host, GPU, user or CUDA version"));
    m_search->setAccessibleName(Tr::tr("Search the hosts"));
    m_search->setClearButtonEnabled(true);
    m_search->setFixedWidth(270);
    m_find->setShortcut(Qt::CTRL | Qt::Key_G);
    m_find->setToolTip(m_find->shortcut().toString(QKeySequence::NativeText));
    m_freeOnly->setCheckable(true);
    m_showFilters->setCheckable(true);
    m_filters->hide();
    m_noMatch->setAlignment(Qt::AlignCenter);

    m_list->setObjectName("hostList");
    m_list->setAccessibleName(Tr::tr("Hosts"));
    m_list->setModel(m_filter);
    m_list->setItemDelegate(new HostDelegate(this));
    m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_list->setDragEnabled(true);
    m_list->setCurrentIndex(m_filter->index(0, 0));
    setFocusProxy(m_list);

    QFrame *listCard = makeFrame("card", makeColumn({m_list}), 5);
    listCard->setFixedWidth(300);
    layOutScreen(this, Tr::tr("Hosts"),
                 {m_summary, Stretch(), m_search, m_freeOnly, m_showFilters, m_checkRoom, m_find},
                 {m_filters, makeRow({listCard, makeFrame("card", makeColumn({m_detail, m_noMatch}), 14)}, 12)});

    // Many hosts answer in the same moment, and one refresh serves them all.
    m_refresh.setSingleShot(true);
    connect(&m_refresh, &QTimer::timeout, this, &HostsScreen::refreshView);
    m_summaryRefresh.setSingleShot(true);
    connect(&m_summaryRefresh, &QTimer::timeout, this, &HostsScreen::refreshSummary);
    connect(m_model, &HostListModel::dataChanged, this, &HostsScreen::takeChange);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, &m_refresh, qOverload<>(&QTimer::start));
    connect(m_search, &QLineEdit::textChanged, this, &HostsScreen::applyFilter);
    connect(m_freeOnly, &Button::toggled, this, &HostsScreen::applyFilter);
    connect(m_filters, &FilterBar::changed, this, &HostsScreen::applyFilter);
    connect(m_showFilters, &Button::toggled, this, [this](bool isOn) {
        m_filters->setVisible(isOn);
        m_filters->reset(); // A filter that is out of sight would hide hosts for no visible reason.
        refreshView();
    });
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, m_search, qOverload<>(&QWidget::setFocus));
    connect(m_find, &Button::clicked, this, &HostsScreen::findRequested);
    connect(m_checkRoom, &Button::clicked, this, &HostsScreen::roomCheckRequested);
    connect(m_detail, &HostDetail::bookingRequested, this, &HostsScreen::bookingRequested);
    connect(m_detail, &HostDetail::benchmarkRequested, this, &HostsScreen::benchmarkRequested);
    refreshView();
}

void HostsScreen::selectHost(const QString &host)
{
    const QModelIndexList found = m_filter->match(m_filter->index(0, 0), Qt::DisplayRole, host, 1, Qt::MatchExactly);
    if (!found.isEmpty())
        m_list->setCurrentIndex(found.first());
}

void HostsScreen::showEvent(QShowEvent * /*event*/)
{
    refreshView();
}

void HostsScreen::hideEvent(QHideEvent * /*event*/)
{
    m_hosts.setFocus({});
}

void HostsScreen::applyFilter()
{
    HostQuery query = m_filters->query();
    query.text = m_search->text();
    query.freeOnly = m_freeOnly->isChecked();
    m_filter->setQuery(query);
    refreshView();
}

/// Most readings are of other hosts than the one whose page is open.
void HostsScreen::takeChange(const QModelIndex &first, const QModelIndex &last)
{
    const QModelIndex shown = m_filter->mapToSource(m_list->currentIndex());
    const bool concernsPage = !shown.isValid() || (first.row() <= shown.row() && shown.row() <= last.row());
    (concernsPage ? m_refresh : m_summaryRefresh).start();
}

void HostsScreen::refreshSummary()
{
    int free = 0;
    int unknown = 0;
    int total = 0;
    for (const HostOverview &overview : m_model->overviews()) {
        free += overview.freeGpus();
        unknown += overview.unknownGpus();
        total += static_cast<int>(overview.gpus.size());
    }
    m_summary->setText(total == 0         ? Tr::tr("No GPU seen")
                       : unknown == total ? Tr::tr("No GPU has a current reading")
                                          : Tr::tr("%1 of %n GPU(s) free now", nullptr, total).arg(free));

    if (m_showFilters->isChecked())
        m_filters->offer(m_model->overviews());
}

void HostsScreen::refreshView()
{
    refreshSummary();
    if (!m_list->currentIndex().isValid())
        m_list->setCurrentIndex(m_filter->index(0, 0));
    const QModelIndex current = m_list->currentIndex();
    m_detail->setVisible(current.isValid());
    m_noMatch->setVisible(!current.isValid());
    if (current.isValid())
        m_detail->setView(m_model->viewOf(current.data(HostListModel::OverviewRole).value<HostOverview>()));
    if (isVisible() && !window()->isMinimized())
        m_hosts.setFocus(current.data().toString());
}

} // namespace gpudesk

#include "moc_HostsScreen.cpp"
