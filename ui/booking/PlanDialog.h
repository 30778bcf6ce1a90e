#pragma once

#include "ui/booking/SchedulePanel.h"
#include "ui/booking/TermsForm.h"
#include "ui/widgets/Banner.h"

#include <QDialog>

namespace gpudesk {

/// What the dialogs that book or change something share: the terms, the rules' word as one types, a preview of the
/// dates, and saving all or nothing. It deletes itself when closed.
class PlanDialog : public QDialog
{
    Q_OBJECT

signals:
    /// `sentence` is empty where a single booking speaks for itself.
    void written(const gpudesk::BatchOutcome &outcome, const QString &sentence);

protected:
    PlanDialog(LiveCalendar &calendar, QWidget *parent);

    /// `beside` stands left of the terms, and `actions` left of the closing buttons.
    void layOut(std::initializer_list<LayoutItem> beside, std::initializer_list<LayoutItem> actions);
    void setHeading(const QString &heading, const QString &saveText);
    void judge();
    void resizeEvent(QResizeEvent *event) override;

    /// What saving would ask of the ledger.
    virtual Result<Batch> entered() const = 0;
    virtual bool wantsPreview(const Schedule &schedule) const = 0;
    /// Called after each judging. `schedule` is empty if the form is not complete.
    virtual void judged(const Schedule & /*schedule*/) {}

    LiveCalendar &m_calendar;
    TermsForm *m_terms;
    Banner *m_notice = new Banner("notice", this);
    Banner *m_verdict = new Banner("verdict", this);
    Button *m_save = new Button({}, "save", "primary");

private:
    Result<Batch> decide(const Batch &batch, const Schedule &schedule) const;
    void save();
    QString describeWritten(const Schedule &schedule, bool isNew) const;

    Label *m_heading = new Label("heading", {}, Label::Overflow::Elide);
    SchedulePanel *m_preview = new SchedulePanel;
    std::optional<Batch> m_allowed;
    bool m_isSaving = false;
};

} // namespace gpudesk
