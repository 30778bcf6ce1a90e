#pragma once

#include <QFileDialog>

namespace gpudesk {

// Each of these dialogs deletes itself when it closes. Connect to it, then open() it.

/// For files or folders that exist. It starts at `path`.
QFileDialog *makeFileChooser(QWidget *parent, const QString &title, QFileDialog::FileMode mode,
                             const QString &path = {}, const QString &filter = {});
/// For a file to write, of a `kind` such as "Table". It suggests `name` with the suffix.
QFileDialog *makeSaveChooser(QWidget *parent, const QString &title, const QString &kind, const QString &name,
                             const QString &suffix);

} // namespace gpudesk
