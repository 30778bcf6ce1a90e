#pragma once

#include "core/bench/RunStore.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/TextTable.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSet>

namespace gpudesk {

/// All runs, to search, open, repeat, name and delete.
class RunList : public QWidget
{
    Q_OBJECT

public:
    RunList(RunStore &store, const QTimeZone &zone);

    /// The selection stays on its runs, and moves to the run on view when that is another than before.
    void setRuns(const QList<RunSummary> &runs, const QString &idOnView);

signals:
    void openRequested(const QString &id);
    void repeatRequested(const QString &id);
    void failed(const gpudesk::Error &error);

private:
    QLayout *makeFilters();
    QSet<QString> selectedIds() const;
    void showRuns(const QSet<QString> &idsToSelect);
    QList<RunSummary> selectedRuns() const;
    /// The run that is selected, unless there are several or none.
    std::optional<RunSummary> chosenRun() const;
    void offerActions();
    void askForName();
    void askToDelete();
    void reportFailure(const Reply<> &change);

    RunStore &m_store;
    QTimeZone m_zone;
    QList<RunSummary> m_runs;
    QList<RunSummary> m_shown;
    QString m_idOnView;

    QLineEdit *m_search = new QLineEdit;
    QComboBox *m_host = new QComboBox;
    QComboBox *m_workload = new QComboBox;
    QComboBox *m_device = new QComboBox;
    TextTable *m_table;
    Label *m_count = new Label("caption", {}, Label::Overflow::Elide);
    Button *m_open = new Button(Tr::tr("&Show"), "showRun");
    Button *m_repeat = new Button(Tr::tr("Run &again"), "repeatRun");
    Button *m_rename = new Button(Tr::tr("&Name…"), "nameRun");
    Button *m_delete = new Button(Tr::tr("&Delete…"), "deleteRun");
};

} // namespace gpudesk
