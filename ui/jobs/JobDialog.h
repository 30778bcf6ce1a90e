#pragma once

#include "ui/jobs/JobServices.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/FixedText.h"

#include <QDialog>

class QLineEdit;

namespace gpudesk {

class JobPlaceForm;
class JobWorkForm;

/// A new job or reservation: a form, and beside it the script that comes of it, which the user may take over.
class JobDialog : public QDialog
{
    Q_OBJECT

public:
    /// `request` gives the kind, and what the form starts with.
    JobDialog(const JobServices &services, const JobRequest &request, QWidget *parent);

signals:
    void started(const gpudesk::Job &job);

private:
    void makeForm(const JobRequest &request);
    void layOut();
    Result<JobRequest> request() const;
    void writeScript();
    void setEdited(bool isEdited);
    void send();
    void setSending(bool isSending);

    JobServices m_services;
    JobRequest::Kind m_kind;
    bool m_isEdited = false;
    QWidget *m_form = new QWidget;
    QLineEdit *m_name;
    JobPlaceForm *m_place = nullptr;
    JobWorkForm *m_work = nullptr; ///< A reservation has none.
    FixedText *m_script = new FixedText("jobScript", Tr::tr("Job script"));
    Label *m_scriptNote = new Label("caption", {}, Label::Overflow::Elide);
    Button *m_revert = new Button(Tr::tr("Discard m&y edits"), "revertScript", "link");
    Banner *m_verdict = new Banner("jobVerdict", this);
    Button *m_cancel = new Button(Tr::tr("Cancel"), "cancelJob");
    Button *m_send;
};

} // namespace gpudesk
