#pragma once

#include "core/files/HostFiles.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/TextTable.h"

#include <QDialog>
#include <QLineEdit>
#include <QProgressBar>

namespace gpudesk {

/// Browses one host's files, uploads and downloads. It deletes itself when closed, which cancels a transfer.
class FilesDialog : public QDialog
{
    Q_OBJECT

public:
    FilesDialog(LabShells &shells, const LabHost &host, QWidget *parent);

    void browse(const FilePath &folder);
    /// Into the folder that is shown.
    void upload(const QStringList &localFiles);
    void downloadSelected(const QString &localFolder);
    /// Asks first while a file is being copied.
    void reject() override;

private:
    /// Files that go one way into one folder, and what has become of them.
    struct Batch
    {
        HostFiles::Direction direction;
        QList<FilePath> waiting;
        FilePath folder;
        IfExists ifExists = IfExists::Refuse;
        QList<FilePath> existing{};
        QStringList problems{};
        int copied = 0;
        bool wasBrokenOff = false;
    };

    void layOut(const QString &hostName);
    void connectControls();
    void showListing(const FolderListing &listing);
    void activate(int row);
    QList<FilePath> selectedFiles() const;
    void chooseUploads();
    void chooseDownloadFolder();

    void copyNext(Batch batch);
    void conclude(const Batch &batch);
    void askToReplace(const Batch &batch);
    void showProgress(qint64 doneBytes, qint64 totalBytes);
    /// An empty `activity` means that there is none.
    void setActivity(const QString &activity);
    void enableControls();

    HostFiles m_files;
    FolderListing m_listing;
    QLineEdit *m_path = new QLineEdit;
    TextTable *m_table;
    Banner *m_folderNews;
    Banner *m_transferNews;
    Label *m_activity = new Label("", {}, Label::Overflow::Elide);
    QProgressBar *m_progress = new QProgressBar;
    Label *m_amount = new Label("muted");
    Button *m_up = new Button(Tr::tr("Up"), "folderUp");
    Button *m_refresh = new Button(Tr::tr("Refresh"), "refreshFolder");
    Button *m_cancel = new Button(Tr::tr("Cancel"), "cancelTransfer");
    Button *m_upload = new Button(Tr::tr("Upload…"), "upload");
    Button *m_download = new Button(Tr::tr("Download…"), "download", "primary");
};

} // namespace gpudesk
