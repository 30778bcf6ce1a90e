#include "ui/files/FilesDialog.h"

#include "core/watch/HostSheets.h"
#include "ui/widgets/FileChoosers.h"

#include <QFile>
#include <QStandardPaths>

namespace gpudesk {
namespace {

constexpr int progressSteps = 1000;

TextTable *makeFileTable()
{
    using Kind = TextTable::Column::Kind;
    auto *table =
        new TextTable("files", {{Tr::tr("Name"), Kind::Wide}, {Tr::tr("Size"), Kind::Number}, {Tr::tr("Modified")}},
                      Tr::tr("Nothing to show here."));
    table->setAccessibleName(Tr::tr("Files"));
    table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    return table;
}

TextTable::Row rowOf(const FileEntry &entry)
{
    const QLocale locale;
    const bool isFolder = entry.kind == FileEntry::Kind::Folder;
    const bool isOther = entry.kind == FileEntry::Kind::Other;
    return {{displayPath(entry.name) + (isFolder ? "/" : ""),
             entry.kind == FileEntry::Kind::File ? formatFileSize(entry.sizeBytes) : QString(),
             isOther ? QString()
                     : locale.toString(toDateTime(entry.modified, QTimeZone::systemTimeZone()), QLocale::ShortFormat)},
            displayPath(entry.name),
            isFolder ? std::optional(Tone::Info) : std::nullopt};
}

QString listNames(const QList<FilePath> &files)
{
    constexpr qsizetype mostNamed = 10;
    QStringList names;
    for (const FilePath &file : files.mid(0, mostNamed))
        names << displayPath(lastName(file));
    if (files.size() > mostNamed)
        names << Tr::tr("and %1 more").arg(files.size() - mostNamed);
    return names.join('\n');
}

} // namespace

FilesDialog::FilesDialog(LabShells &shells, const LabHost &host, QWidget *parent)
    : QDialog(parent), m_files(shells, host), m_table(makeFileTable()), m_folderNews(new Banner("folderNews", this)),
      m_transferNews(new Banner("transferNews", this))
{
    setObjectName("filesDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    layOut(host.name);
    connectControls();
    browse("~");
}

void FilesDialog::browse(const FilePath &folder)
{
    setActivity(Tr::tr("Opening %1…").arg(displayPath(folder)));
    m_files.list(folder).then(this, [this](const Result<FolderListing> &listing) {
        if (listing)
            showListing(*listing);
        else
            m_folderNews->sayAbridged(Tone::Bad, listing.error().message);
        setActivity({});
    });
}

void FilesDialog::upload(const QStringList &localFiles)
{
    Batch batch{HostFiles::Direction::Upload, {}, m_listing.path};
    for (const QString &file : localFiles)
        batch.waiting << QFile::encodeName(file);
    copyNext(batch);
}

void FilesDialog::downloadSelected(const QString &localFolder)
{
    copyNext({HostFiles::Direction::Download, selectedFiles(), QFile::encodeName(localFolder)});
}

void FilesDialog::reject()
{
    if (m_amount->text().isEmpty())
        return QDialog::reject();
    askToConfirm(this, Tr::tr("Stop copying and close?"), m_activity->text(), Tr::tr("Stop and close"),
                 [this] { QDialog::reject(); });
}

void FilesDialog::layOut(const QString &hostName)
{
    setWindowTitle(Tr::tr("Files on %1").arg(hostName));
    m_path->setObjectName("folderPath");
    m_path->setAccessibleName(Tr::tr("Folder"));
    m_up->setShortcut(Qt::ALT | Qt::Key_Up);
    m_refresh->setShortcut(QKeySequence::Refresh);
    m_progress->setObjectName("transferProgress");
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(140);

    auto *close = new Button(Tr::tr("Close"), "close");
    connect(close, &Button::clicked, this, &FilesDialog::reject);

    QHBoxLayout *footer = makeRow({m_activity, m_amount, m_progress, m_cancel, close, m_upload, m_download});
    footer->setStretch(0, 1);
    QFrame *card = makeFrame("card", makeColumn({m_table}), 6);
    QVBoxLayout *column = makeColumn({new Label("heading", windowTitle(), Label::Overflow::Elide),
                                      makeRow({m_up, m_path, m_refresh}), m_folderNews, card, m_transferNews, footer},
                                     10);
    column->setStretchFactor(card, 1);
    column->setContentsMargins(dialogMargins);
    setLayout(column);
    resize(860, 560);
}

void FilesDialog::connectControls()
{
    connect(m_path, &QLineEdit::returnPressed, this,
            [this] { browse(m_path->isModified() ? m_path->text().toUtf8() : m_listing.path); });
    connect(m_up, &Button::clicked, this, [this] { browse(parentPath(m_listing.path)); });
    connect(m_refresh, &Button::clicked, this, [this] { browse(m_listing.path); });
    connect(m_table, &TextTable::activated, this, [this](const QModelIndex &index) { activate(index.row()); });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &FilesDialog::enableControls);
    connect(m_upload, &Button::clicked, this, &FilesDialog::chooseUploads);
    connect(m_download, &Button::clicked, this, &FilesDialog::chooseDownloadFolder);
    connect(m_cancel, &Button::clicked, &m_files, &HostFiles::cancel);
    connect(&m_files, &HostFiles::progressed, this, &FilesDialog::showProgress);
}

void FilesDialog::showListing(const FolderListing &listing)
{
    m_table->selectionModel()->clear();
    if (std::exchange(m_listing, listing).path != listing.path)
        m_table->scrollToTop();
    QList<TextTable::Row> rows;
    for (const FileEntry &entry : listing.entries)
        rows << rowOf(entry);
    m_table->setRows(rows);
    m_table->setFocus();
    m_path->setText(displayPath(listing.path));
    m_folderNews->say(Tone::Warning, listing.isCutShort
                                         ? Tr::tr("Only %L1 of this folder's entries are shown.").arg(rows.size())
                                         : QString());
}

void FilesDialog::activate(int row)
{
    const FileEntry entry = m_listing.entries.at(row);
    if (entry.kind == FileEntry::Kind::Folder && m_path->isEnabled())
        browse(childPath(m_listing.path, entry.name));
    else
        m_download->click();
}

QList<FilePath> FilesDialog::selectedFiles() const
{
    QList<FilePath> files;
    for (const QModelIndex &index : m_table->selectionModel()->selectedRows()) {
        if (const FileEntry &entry = m_listing.entries.at(index.row()); entry.kind == FileEntry::Kind::File)
            files << childPath(m_listing.path, entry.name);
    }
    return files;
}

void FilesDialog::chooseUploads()
{
    QFileDialog *chooser = makeFileChooser(this, Tr::tr("Upload"), QFileDialog::ExistingFiles);
    connect(chooser, &QFileDialog::filesSelected, this, &FilesDialog::upload);
    chooser->open();
}

void FilesDialog::chooseDownloadFolder()
{
    QFileDialog *chooser = makeFileChooser(this, Tr::tr("Download to"), QFileDialog::Directory,
                                           QStandardPaths::writableLocation(QStandardPaths::DownloadLocation));
    connect(chooser, &QFileDialog::fileSelected, this, &FilesDialog::downloadSelected);
    chooser->open();
}

void FilesDialog::copyNext(Batch batch)
{
    if (batch.waiting.isEmpty())
        return conclude(batch);
    const FilePath file = batch.waiting.takeFirst();
    m_transferNews->clear();
    setActivity(Tr::tr("Copying %1").arg(displayPath(lastName(file))));
    m_files.copy(batch.direction, file, batch.folder, batch.ifExists)
        .then(this, [this, batch, file](const Result<> &copied) mutable {
            if (copied) {
                ++batch.copied;
            } else if (copied.error().code == "exists") {
                batch.existing << file;
            } else {
                batch.problems << copied.error().message;
                // Anything else would befall the next file too, and a refused login must not be repeated for each.
                if (copied.error().code != "file-error") {
                    batch.waiting.clear();
                    batch.existing.clear();
                    batch.wasBrokenOff = true;
                }
            }
            copyNext(batch);
        });
}

void FilesDialog::conclude(const Batch &batch)
{
    setActivity({});
    QStringList news = batch.problems;
    if (batch.copied > 0)
        news.prepend(Tr::tr("%n file(s) copied to %1.", nullptr, batch.copied).arg(displayPath(batch.folder)));
    m_transferNews->sayAbridged(batch.problems.isEmpty() ? Tone::Good : Tone::Bad, news.join('\n'));
    if (batch.direction == HostFiles::Direction::Upload && batch.copied > 0 && !batch.wasBrokenOff)
        browse(m_listing.path);
    if (!batch.existing.isEmpty())
        askToReplace(batch);
}

void FilesDialog::askToReplace(const Batch &batch)
{
    Batch again = batch;
    again.waiting = std::exchange(again.existing, {});
    again.ifExists = IfExists::Replace;
    askToConfirm(this, Tr::tr("Replace %n file(s)?", nullptr, static_cast<int>(again.waiting.size())),
                 Tr::tr("%1 already has:\n\n%2").arg(displayPath(batch.folder), listNames(again.waiting)),
                 Tr::tr("Replace"), [this, again] { copyNext(again); });
}

void FilesDialog::showProgress(qint64 doneBytes, qint64 totalBytes)
{
    m_progress->setMaximum(progressSteps);
    m_progress->setValue(static_cast<int>(progressSteps * doneBytes / std::max({totalBytes, doneBytes, qint64(1)})));
    m_amount->setText(Tr::tr("%1 of %2").arg(formatFileSize(doneBytes), formatFileSize(totalBytes)));
}

void FilesDialog::setActivity(const QString &activity)
{
    m_activity->setText(activity);
    m_amount->clear();
    m_progress->setRange(0, 0);
    m_progress->setHidden(activity.isEmpty());
    m_cancel->setHidden(activity.isEmpty());
    enableControls();
}

void FilesDialog::enableControls()
{
    const bool isIdle = m_cancel->isHidden();
    const bool hasFolder = !m_listing.path.isEmpty();
    m_path->setEnabled(isIdle);
    m_refresh->setEnabled(isIdle);
    m_up->setEnabled(isIdle && hasFolder && m_listing.path != "/");
    m_upload->setEnabled(isIdle && hasFolder);
    m_download->setEnabled(isIdle && !selectedFiles().isEmpty());
}

} // namespace gpudesk

#include "moc_FilesDialog.cpp"
