#include "ui/results/ExportButton.h"

#include "core/base/Tr.h"
#include "ui/charts/RunExport.h"

#include <QFileDialog>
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
    addFormat("csv", Tr::tr("The figures, as CSV"));
    addFormat("json", Tr::tr("All of it, as JSON for another computer or a script"));
}

void ExportButton::chooseFile(const QString &suffix, const QString &title)
{
    auto *dialog = new QFileDialog(this, Tr::tr("Export"), {}, QString("%1 (*.%2)").arg(title, suffix));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(m_page ? m_page->exportName() : "run-" + m_run.id);
    connect(dialog, &QFileDialog::fileSelected, this, [this, run = m_run](const QString &path) {
        if (const Result<> written = m_page ? m_page->exportTo(path) : exportRun(run, path))
            emit exported(Tr::tr("Exported to %1.").arg(path));
        else
            emit failed(written.error());
    });
    dialog->open();
}

} // namespace gpudesk

#include "moc_ExportButton.cpp"
