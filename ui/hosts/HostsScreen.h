#pragma once

#include "ui/hosts/FilterBar.h"
#include "ui/hosts/HostDetail.h"
#include "ui/hosts/HostFilter.h"

#include <QLineEdit>
#include <QListView>

namespace gpudesk {

/// Answers "which GPU is free?": the lab's hosts at the left, the chosen one at the right.
class HostsScreen : public QWidget
{
    Q_OBJECT

public:
    HostsScreen(LiveCalendar &calendar, HostSource &hosts, HostTrust &trust);

    void selectHost(const QString &host);
    /// For adding tabs and buttons to it.
    HostDetail &page() const { return *m_detail; }

signals:
    void bookingRequested(const QString &host);
    void benchmarkRequested(const QString &host);
    void roomCheckRequested();
    void findRequested();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void applyFilter();
    void takeChange(const QModelIndex &first, const QModelIndex &last);
    void refreshSummary();
    void refreshView();

    HostSource &m_hosts;
    HostListModel *m_model;
    HostFilter *m_filter;
    Label *m_summary = new Label("muted", {}, Label::Overflow::Elide);
    QLineEdit *m_search = new QLineEdit;
    Button *m_freeOnly = new Button(Tr::tr("Free only"), "freeOnly");
    Button *m_showFilters = new Button(Tr::tr("Filter and sort"), "showFilters");
    Button *m_checkRoom = new Button(Tr::tr("Check a room"), "checkRoom");
    Button *m_find = new Button(Tr::tr("Find me a GPU…"), "findFromHosts");
    FilterBar *m_filters = new FilterBar;
    QListView *m_list = new QListView;
    HostDetail *m_detail;
    Label *m_noMatch = new Label("muted", Tr::tr("No host matches. Clear the search, or switch off the filters."));
    QTimer m_refresh;
    QTimer m_summaryRefresh;
};

} // namespace gpudesk
