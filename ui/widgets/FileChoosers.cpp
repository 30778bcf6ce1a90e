#include "ui/widgets/FileChoosers.h"

namespace gpudesk {

QFileDialog *makeFileChooser(QWidget *parent, const QString &title, QFileDialog::FileMode mode, const QString &path,
                             const QString &filter)
{
    auto *chooser = new QFileDialog(parent, title, path, filter);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(mode);
    chooser->setOption(QFileDialog::ShowDirsOnly, mode == QFileDialog::Directory);
    return chooser;
}

QFileDialog *makeSaveChooser(QWidget *parent, const QString &title, const QString &kind, const QString &name,
                             const QString &suffix)
{
    QFileDialog *chooser =
        makeFileChooser(parent, title, QFileDialog::AnyFile, {}, QString("%1 (*.%2)").arg(kind, suffix));
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix(suffix);
    chooser->selectFile(name + '.' + suffix);
    return chooser;
}

} // namespace gpudesk
