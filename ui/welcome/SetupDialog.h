#pragma once

#include "core/setup/Setup.h"
#include "ui/widgets/Banner.h"

#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

namespace gpudesk {

/// Where a person says which hosts are theirs and how they get in. It is accepted once that has been stored.
class SetupDialog : public QDialog
{
    Q_OBJECT

public:
    /// `sshAliases` are offered to pick from.
    SetupDialog(SetupFile file, const Setup &setup, const QStringList &sshAliases, QWidget *parent);

    Setup setup() const;
    /// As if it had been typed.
    void fillIn(const Setup &setup);

private:
    QLayout *makeHostsRow(const QStringList &sshAliases);
    void browse();
    void followLabFile();
    void toggleAlias(const QListWidgetItem *item);
    void judge();
    void save();

    SetupFile m_file;
    QString m_firstLabFile;
    Setup m_shown; ///< As it was stored.
    QLineEdit *m_server = new QLineEdit;
    QLineEdit *m_labFile = new QLineEdit;
    QPlainTextEdit *m_hosts = new QPlainTextEdit;
    QListWidget *m_aliases = new QListWidget;
    QLineEdit *m_loginName = new QLineEdit;
    QLineEdit *m_gateway = new QLineEdit;
    Label *m_count = new Label("caption", {}, Label::Overflow::Elide);
    Banner *m_problem = new Banner("setupProblem", this);
};

} // namespace gpudesk
