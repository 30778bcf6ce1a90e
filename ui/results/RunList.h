#pragma once

#include "core/bench/RunStore.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/TextTable.h"

#include <QComboBox>
#include <QLineEdit>

namespace gpudesk {

/// All runs, to search, open, name and delete.
class RunList : public QWidget
{
    Q_OBJECT

public:
    RunList(RunStore &store, const QTimeZone &zone);

    /// The selection stays on its runs.
    void setRuns(const QList<RunSummary> &runs);
    /// The run that is selected, unless there are several or none.
    std::optional<RunSummary> chosenRun() const;

signals:
    void openRequested(const QString &id);
    void failed(const gpudesk::Error &error);

private:
    QLayout *makeFilters();
    void showRuns();
    QList<RunSummary> selectedRuns() const;
    void offerActions();
    void askForName();
    void askToDelete();
    void reportFailure(const Reply<> &change);

    RunStore &m_store;
    QTimeZone m_zone;
    QList<RunSummary> m_runs;
    QList<RunSummary> m_shown;

    QLineEdit *m_search = new QLineEdit;
    QComboBox *m_host = new QComboBox;
    QComboBox *m_workload = new QComboBox;
    QComboBox *m_device = new QComboBox;
    TextTable *m_table;
    Label *m_count = new Label("caption", {}, Label::Overflow::Elide);
    Button *m_open = new Button(Tr::tr("&Show"), "showRun");
    Button *m_rename = new Button(Tr::tr("&Name…"), "nameRun");
    Button *m_delete = new Button(Tr::tr("&Delete…"), "deleteRun");
};

} // namespace gpudesk
