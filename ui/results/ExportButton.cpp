#include "ui/results/ExportButton.h"

#include "core/base/Tr.h"
#include "ui/charts/RunCharts.h"
#include "ui/charts/RunExport.h"
#include "ui/widgets/FileChoosers.h"

#include <QMenu>

namespace gpudesk {

ExportButton::ExportButton() : Button(Tr::tr("&Export…"), "export", "primary")
{
    auto *formats = new QMenu(this);
    connect(this, &Button::clicked, formats,
            [this, formats] { formats->popup(mapToGlobal(QPoint(width() - formats->sizeHint().width(), height()))); });
    QAction *image = formats->addAction(Tr::tr("A chart, as PNG, SVG or PDF, or to the clipboard…"),
                                        Qt::CTRL | Qt::Key_E, this, &ExportButton::imageRequested);
    image->setObjectName("exportImage");
    addAction(image); // For its shortcut.
    formats->addSeparator();

    const auto addFormat = [&](const QString &suffix, const QString &title) {
        formats->addAction(title + "…", this, [=, this] { chooseFile(suffix, title); })->setObjectName(suffix);
    };
    addFormat("html", Tr::tr("A printable report, as HTML"));
    addFormat("tex", Tr::tr("A table, as LaTeX"));
    QAction *part = formats->addAction(Tr::tr("A table of the chosen workload, as LaTeX…"), this,
                                       [this] { chooseFile("tex", Tr::tr("A table, as LaTeX"), m_workload); });
    part->setObjectName("texOfWorkload");
    connect(formats, &QMenu::aboutToShow, part, [this, part] { part->setEnabled(!m_page); });
    addFormat("csv", Tr::tr("The figures, as CSV"));
    addFormat("json", Tr::tr("All of it, as JSON for another computer or a script"));
}

void ExportButton::chooseFile(const QString &suffix, const QString &title, const QString &workload)
{
    const QString name = m_page ? m_page->exportName() : (workload.isEmpty() ? "run" : workload) + '-' + m_run.id;
    QFileDialog *dialog = makeSaveChooser(this, Tr::tr("Export"), title, name, suffix);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, run = partNamed(m_run, workload)](const QString &path) { write(run, path); });
    dialog->open();
}

void ExportButton::write(const BenchRun &run, const QString &path)
{
    emit started(Tr::tr("Writing %1…").arg(path));
    const Reply<> writing = m_page ? m_page->exportTo(path) : exportRunOn(m_worker, run, path);
    writing.then(this, [this, path](const Result<> &written) {
        if (written)
            emit exported(Tr::tr("Exported to %1.").arg(path));
        else
            emit failed(written.error());
    });
}

} // namespace gpudesk

#include "moc_ExportButton.cpp"
