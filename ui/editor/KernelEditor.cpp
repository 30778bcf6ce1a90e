#include "ui/editor/KernelEditor.h"

#include "core/base/Files.h"
#include "ui/widgets/FileChoosers.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QMenu>
#include <QMessageBox>

namespace gpudesk {
namespace {

/// The first errors are the ones to mend, and the source needs the room.
constexpr int mostDiagnosticsInView = 3;

TextTable *makeDiagnosticsTable()
{
    using Kind = TextTable::Column::Kind;
    auto *table =
        new TextTable("diagnostics", {{Tr::tr("Line"), Kind::Number}, {Tr::tr("The compiler says"), Kind::Wide}}, {});
    table->setAccessibleName(Tr::tr("The compiler's messages"));
    table->verticalHeader()->setDefaultSectionSize(25);
    table->setHeightFollowsRows(mostDiagnosticsInView);
    return table;
}

} // namespace

KernelEditor::KernelEditor() : m_diagnostics(makeDiagnosticsTable())
{
    m_new->setMenu(new QMenu(m_new));
    m_new->setShortcut(QKeySequence::New);
    m_open->setShortcut(QKeySequence::Open);
    m_save->setShortcut(QKeySequence::Save);
    m_saveAs->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    m_fileName->setObjectName("kernelName");
    m_code->setObjectName("code");
    m_code->setAccessibleName(Tr::tr("Kernel source"));
    m_code->setPlaceholderText(Tr::tr("Start with New from a workload's naive version, or open a .cu or .cl file. Run "
                                      "compiles it on the host, checks its answer, and times it beside ours."));
    setLayout(makeColumn({makeRow({m_new, m_open, m_save, m_saveAs, m_fileName, Stretch()}), m_message,
                          makeFrame("inset", makeColumn({m_code}), 4), m_diagnostics}));
    m_diagnostics->hide();
    showFileName();

    connect(m_open, &Button::clicked, this, &KernelEditor::chooseFileToOpen);
    connect(m_save, &Button::clicked, this, [this] { save([] {}); });
    connect(m_saveAs, &Button::clicked, this, [this] { saveAs([] {}); });
    connect(m_code, &CodeEdit::modificationChanged, this, &KernelEditor::showFileName);
    for (const auto signal : {&TextTable::clicked, &TextTable::activated})
        connect(m_diagnostics, signal, this, [this](const QModelIndex &index) { m_code->goToMark(index.row()); });
}

void KernelEditor::setWorkloads(const QList<Workload> &workloads)
{
    for (const auto &[title, suffix] : {std::pair(Tr::tr("In CUDA"), ".cu"), std::pair(Tr::tr("In OpenCL"), ".cl")}) {
        QMenu *menu = m_new->menu()->addMenu(title);
        for (const Workload &workload : workloads) {
            const Result<KernelFile> starter = workload.starter(workload.name + suffix);
            if (!starter)
                continue;
            const auto start = [this, starter] { settleUnsavedWork([this, starter] { load(*starter, false); }); };
            menu->addAction(workload.name, this, start)->setObjectName(starter->path);
        }
    }
}

Result<KernelFile> KernelEditor::kernel() const
{
    if (m_path.isEmpty())
        return Error::badArguments(Tr::tr("There is no kernel to run yet. Start one with New, or open a file."));
    return KernelFile{m_path, m_code->toPlainText()};
}

void KernelEditor::showDiagnostics(const QString &path, const QList<Diagnostic> &diagnostics)
{
    if (path != m_path)
        return;
    QList<TextTable::Row> rows;
    for (const Diagnostic &diagnostic : diagnostics) {
        rows.append({{QString::number(diagnostic.line), diagnostic.severity + ": " + diagnostic.message},
                     diagnostic.message,
                     diagnostic.isError() ? Tone::Bad : Tone::Warning});
    }
    m_diagnostics->setRows(rows);
    m_diagnostics->setHidden(rows.isEmpty());
    m_code->mark(diagnostics);
    layout()->activate(); // The list takes its room first, or it could cover the line.
    if (const auto error = std::ranges::find_if(diagnostics, &Diagnostic::isError); error != diagnostics.end())
        m_code->goToMark(static_cast<int>(error - diagnostics.begin()));
}

void KernelEditor::settleUnsavedWork(const Continuation &goOn)
{
    if (!hasUnsavedWork())
        return goOn();
    auto *box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("Unsaved kernel"),
                                Tr::tr("%1 has changes that are not saved.").arg(QFileInfo(m_path).fileName()),
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::Save);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box, &QMessageBox::finished, this, [this, goOn](int answer) {
        if (answer == QMessageBox::Save) {
            save(goOn);
        } else if (answer == QMessageBox::Discard) {
            m_code->document()->setModified(false);
            goOn();
        }
    });
    box->open();
}

void KernelEditor::load(const KernelFile &kernel, bool isOnDisk)
{
    m_message->clear();
    m_path = kernel.path;
    m_isOnDisk = isOnDisk;
    m_code->setPlainText(kernel.source);
    m_code->setFocus();
    showDiagnostics(m_path, {});
    showFileName();
}

QFileDialog *KernelEditor::makeFileDialog(const QString &title)
{
    return makeFileChooser(this, title, QFileDialog::AnyFile, m_isOnDisk ? QFileInfo(m_path).absolutePath() : QString(),
                           Tr::tr("Kernels (*.cu *.cl *.CU *.CL)"));
}

/// Unsaved work is asked about last, so that a cancelled dialog or a bad file costs nothing.
void KernelEditor::chooseFileToOpen()
{
    QFileDialog *dialog = makeFileDialog(Tr::tr("Open a kernel"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) {
        const Result<KernelFile> kernel = KernelFile::read(path);
        if (!kernel)
            return m_message->say(Tone::Bad, kernel.error().message);
        settleUnsavedWork([this, kernel] {
            // The work may just have been saved to this very file.
            const Result<KernelFile> latest = KernelFile::read(kernel->path);
            load(latest ? *latest : *kernel, true);
        });
    });
    dialog->open();
}

void KernelEditor::save(const Continuation &goOn)
{
    if (m_isOnDisk)
        saveTo(m_path, goOn);
    else
        saveAs(goOn);
}

void KernelEditor::saveAs(const Continuation &goOn)
{
    QFileDialog *dialog = makeFileDialog(Tr::tr("Save the kernel"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(m_path).suffix());
    dialog->selectFile(QFileInfo(m_path).fileName());
    connect(dialog, &QFileDialog::fileSelected, this, [this, goOn](const QString &path) { saveTo(path, goOn); });
    dialog->open();
}

void KernelEditor::saveTo(const QString &path, const Continuation &goOn)
{
    const Result<QString> backend = KernelFile::backendOf(path);
    const Result<> written = backend ? writeFile(path, m_code->toPlainText().toUtf8()) : backend.error();
    m_message->say(Tone::Bad, written ? QString() : written.error().message);
    if (!written)
        return;
    m_path = path;
    m_isOnDisk = true;
    m_code->document()->setModified(false);
    showFileName();
    goOn();
}

void KernelEditor::showFileName()
{
    const QString name = QFileInfo(m_path).fileName();
    const bool isSaved = m_isOnDisk && !hasUnsavedWork();
    m_fileName->setText(isSaved || name.isEmpty() ? name : Tr::tr("%1 (not saved)").arg(name));
    m_fileName->setToolTip(plainToolTip(m_path));
    m_code->setReadOnly(m_path.isEmpty()); // Until there is a file, its language is unknown.
    m_save->setDisabled(m_path.isEmpty());
    m_saveAs->setDisabled(m_path.isEmpty());
}

} // namespace gpudesk

#include "moc_KernelEditor.cpp"
