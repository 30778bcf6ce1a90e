#pragma once

#include "core/bench/BenchRequest.h"
#include "core/bench/Workload.h"
#include "ui/widgets/CheckList.h"
#include "ui/widgets/Controls.h"

#include <QComboBox>

namespace gpudesk {

/// The choice of workloads or of a preset, with the lesson of the one that the user points at.
class WorkloadForm : public QWidget
{
    Q_OBJECT

public:
    WorkloadForm();

    void setWorkloads(const QList<Workload> &workloads);
    Result<> applyTo(BenchRequest &request) const;

private:
    /// Keeps one value of a field that the runner lists for each workload, or all.
    struct Filter
    {
        const char *field;
        QStringList BenchRequest::*values;
        QString allTitle;
        QComboBox *box = new QComboBox;
    };

    QStringList names() const;
    QString preset() const { return m_preset->currentData().toString(); }
    void showPreset();
    void showLesson(const QString &name);
    void offerFilters();

    QList<Workload> m_workloads;
    QComboBox *m_preset = new QComboBox;
    QList<Filter> m_filters{{"operations", &BenchRequest::operations, Tr::tr("All operations")},
                            {"precisions", &BenchRequest::precisions, Tr::tr("All precisions")},
                            {"variants", &BenchRequest::variants, Tr::tr("All versions")}};
    QWidget *m_choices = new QWidget;
    CheckList *m_list = new CheckList("workloads", 6);
    Label *m_heading = new Label("strong", {}, Label::Overflow::Wrap);
    Label *m_lesson = new Label("", {}, Label::Overflow::Wrap);
    Label *m_details = new Label("caption", {}, Label::Overflow::Wrap);
};

} // namespace gpudesk
