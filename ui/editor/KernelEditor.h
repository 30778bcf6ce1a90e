#pragma once

#include "core/bench/Workload.h"
#include "ui/editor/CodeEdit.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/TextTable.h"

class QFileDialog;

namespace gpudesk {

/// Where the user writes a kernel: new, open and save, the source, and what the compiler said of it.
class KernelEditor : public QWidget
{
    Q_OBJECT

public:
    using Continuation = std::function<void()>;

    KernelEditor();

    /// Offers those that have a starter.
    void setWorkloads(const QList<Workload> &workloads);
    /// As it stands, saved or not.
    Result<KernelFile> kernel() const;
    /// Lists them, and goes to the first error. Nothing happens if another file has been opened meanwhile.
    void showDiagnostics(const QString &path, const QList<Diagnostic> &diagnostics);

    bool hasUnsavedWork() const { return m_code->document()->isModified(); }
    /// Goes on once there is none: at once, or after the user has saved or discarded it.
    void settleUnsavedWork(const Continuation &goOn);

private:
    void load(const KernelFile &kernel, bool isOnDisk);
    QFileDialog *makeFileDialog(const QString &title);
    void chooseFileToOpen();
    void save(const Continuation &goOn);
    void saveAs(const Continuation &goOn);
    void saveTo(const QString &path, const Continuation &goOn);
    void showFileName();

    QString m_path;
    bool m_isOnDisk = false;

    Button *m_new = new Button(Tr::tr("New"), "newKernel", "menu");
    Button *m_open = new Button(Tr::tr("Open…"), "openKernel");
    Button *m_save = new Button(Tr::tr("Save"), "saveKernel");
    Button *m_saveAs = new Button(Tr::tr("Save as…"), "saveKernelAs");
    Label *m_fileName = new Label("muted", {}, Label::Overflow::Elide);
    Banner *m_message = new Banner("editorMessage", this);
    CodeEdit *m_code = new CodeEdit;
    TextTable *m_diagnostics;
};

} // namespace gpudesk
