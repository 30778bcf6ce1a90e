#include "ui/benchmarks/WorkloadForm.h"

#include "core/bench/Version.h"

namespace gpudesk {

WorkloadForm::WorkloadForm()
{
    m_preset->setObjectName("preset");
    m_preset->setAccessibleName(Tr::tr("Preset"));
    m_preset->addItem(Tr::tr("Your own choice"));
    m_preset->addItem(Tr::tr("The MATLAB trial"), "matlab");
    auto *all = new Button(Tr::tr("All"), "allWorkloads", "link");
    auto *none = new Button(Tr::tr("None", "of the workloads"), "noWorkloads", "link");
    QHBoxLayout *choices = makeRow({all, none, Stretch()});
    for (const Filter &filter : std::as_const(m_filters)) {
        filter.box->setObjectName(filter.field);
        filter.box->setAccessibleName(filter.allTitle);
        filter.box->setSizeAdjustPolicy(QComboBox::AdjustToContents); // It may be shown before it has any.
        choices->addWidget(filter.box);
    }
    m_choices->setLayout(choices);

    QFrame *lesson = makeFrame("inset",
                               makeColumn({makeScroller(Tr::tr("About the workload"),
                                                        makeColumn({m_heading, m_lesson, m_details, Stretch()}, 5))}),
                               12);
    lesson->setObjectName("lesson");
    QHBoxLayout *header = makeRow({m_preset, m_choices}, 12);
    header->setAlignment(m_preset, Qt::AlignLeft); // Also while it stands alone.
    header->setStretchFactor(m_choices, 1);
    QVBoxLayout *column = makeColumn({header, m_list, lesson}, 12);
    column->setStretchFactor(lesson, 1);
    m_preset->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setLayout(column);

    connect(m_preset, &QComboBox::currentIndexChanged, this, &WorkloadForm::showPreset);
    connect(all, &Button::clicked, this, [this] { m_list->setChecked(names()); });
    connect(none, &Button::clicked, this, [this] { m_list->setChecked({}); });
    connect(m_list, &CheckList::toggled, this, &WorkloadForm::offerFilters);
    connect(m_list, &CheckList::pointedAt, this, &WorkloadForm::showLesson);
}

void WorkloadForm::setWorkloads(const QList<Workload> &workloads)
{
    m_workloads = workloads;
    QList<CheckList::Item> items;
    for (const QString &name : names())
        items.append({name, name});
    m_list->setItems(items);
    m_list->setChecked(names());
    showPreset();
}

Result<> WorkloadForm::applyTo(BenchRequest &request) const
{
    request.preset = preset();
    if (!request.preset.isEmpty())
        return Done();
    request.workloads = m_list->checked();
    for (const Filter &filter : m_filters)
        request.*filter.values = filter.box->currentData().toStringList();
    if (request.workloads.isEmpty())
        return Error::badArguments(Tr::tr("Choose at least one workload."));
    return Done();
}

QStringList WorkloadForm::names() const
{
    QStringList all;
    for (const Workload &workload : m_workloads)
        all << workload.name;
    return all;
}

void WorkloadForm::showPreset()
{
    m_choices->setVisible(preset().isEmpty());
    m_list->setVisible(preset().isEmpty());
    if (preset().isEmpty())
        return showLesson(m_list->checked().value(0, names().value(0)));
    m_heading->setText(Tr::tr("The MATLAB trial: C = A * B for two 10,000 × 10,000 double matrices"));
    m_lesson->setText(
        Tr::tr("The first thing that many try on a GPU: multiply on the CPU, then again as gpuArrays. The "
               "product is timed twice there: left on the GPU, and brought back as gather(C) does. "
               "MATLAB itself is not needed."));
    m_details->setText(
        Tr::tr("Takes 2.4 GB on the card, and minutes of a small CPU. A size of your own replaces 10,000."));
}

void WorkloadForm::showLesson(const QString &name)
{
    const Result<Workload> workload = requireWorkload(m_workloads, name);
    if (!workload || !preset().isEmpty())
        return;
    m_heading->setText(workload->name + ": " + workload->summary);
    m_lesson->setText(workload->lesson);
    m_details->setText(workload->details());
}

void WorkloadForm::offerFilters()
{
    const QStringList chosen = m_list->checked();
    for (const Filter &filter : std::as_const(m_filters)) {
        QStringList values;
        for (const Workload &workload : std::as_const(m_workloads)) {
            if (chosen.contains(workload.name))
                values += workload.reported[filter.field].toVariant().toStringList();
        }
        values.removeDuplicates();
        values.removeAll(QString());
        const QVariant earlier = filter.box->currentData();
        filter.box->clear();
        filter.box->addItem(filter.allTitle);
        for (const QString &value : std::as_const(values))
            filter.box->addItem(spelled(value), value);
        filter.box->setCurrentIndex(std::max(0, filter.box->findData(earlier)));
        filter.box->setEnabled(values.size() > 1);
    }
}

} // namespace gpudesk

#include "moc_WorkloadForm.cpp"
