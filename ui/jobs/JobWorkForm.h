#pragma once

#include "core/jobs/JobRequest.h"

#include <QObject>

class QComboBox;
class QFormLayout;
class QLayout;
class QLineEdit;

namespace gpudesk {

class FixedText;

/// The rows of a form that say what a job does.
class JobWorkForm : public QObject
{
    Q_OBJECT

public:
    /// Adds its rows to `form`, as `work` fills them.
    JobWorkForm(const JobWork &work, QFormLayout *form);

    JobWork work() const;
    void takeFocus();

signals:
    void changed();

private:
    enum Surroundings { Host, Virtualenv, Docker };

    QLayout *makeUploadRow();
    void chooseUploads(bool asFolder);
    void setUploads(const QStringList &paths);
    void adaptToSurroundings();

    QStringList m_uploads;
    FixedText *m_command;
    QLineEdit *m_folder;
    QLineEdit *m_uploadNames;
    QLineEdit *m_build;
    QComboBox *m_surroundings;
    QLineEdit *m_surroundingsName;
};

} // namespace gpudesk
