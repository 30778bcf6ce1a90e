#pragma once

#include "core/jobs/LogDecoder.h"
#include "core/jobs/LogFollower.h"
#include "ui/jobs/JobServices.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/FixedText.h"

namespace gpudesk {

Tone toneOf(const Job &job);

/// One job: how it stands, its log as it grows, its script, and what can be done with it.
class JobPanel : public QFrame
{
    Q_OBJECT

public:
    explicit JobPanel(const JobServices &services);

    /// The log is read anew only for another job, and only while the panel is on view.
    void setJob(const Job &job);
    /// Arrives once the log that is being read has begun to show, or cannot.
    Reply<> whenLogShown() const { return m_follower ? m_logShown.reply() : Done(); }

signals:
    void repeatRequested(const gpudesk::JobRequest &request);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void showFacts();
    void followLog();
    void takePiece(const FilePiece &piece);
    void askToStop();
    void stop(const Job &job);
    void openShell();
    template <typename T>
    void showFailureOf(const Result<T> &result);

    JobServices m_services;
    Job m_job;
    std::unique_ptr<LogFollower> m_follower;
    std::optional<LogDecoder> m_decoder; ///< Empty until the first piece has come.
    Promise<> m_logShown;
    bool m_isLogTroubled = false;

    Label *m_name = new Label("heading", {}, Label::Overflow::Elide);
    Label *m_state = new Label("badge");
    Label *m_facts = new Label("muted", {}, Label::Overflow::Elide);
    Label *m_reason = new Label("", {}, Label::Overflow::Wrap);
    Banner *m_trouble = new Banner("jobTrouble", this);
    Button *m_terminal = new Button(Tr::tr("&Terminal"), "jobTerminal");
    Button *m_repeat = new Button(Tr::tr("Run &again…"), "repeatJob");
    Button *m_stop = new Button({}, "stopJob");
    Button *m_remove = new Button(Tr::tr("Re&move"), "removeJob");
    FixedText *m_log = new FixedText("jobLog", Tr::tr("Log"));
    FixedText *m_script = new FixedText("sentScript", Tr::tr("Script"));
};

} // namespace gpudesk
