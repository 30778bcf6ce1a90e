#pragma once

#include "core/tensorhive/Attempt.h"

namespace gpudesk::hive {

/// Takes all of some steps or none, as far as a server without transactions allows: after a failure it undoes them.
class Transaction : public QObject
{
public:
    struct Outcome
    {
        QList<Step> done;               ///< Empty after a failure.
        std::optional<Error> failure{}; ///< "partly-written" says what could not be undone.
        qsizetype failedChange = 0;
    };

    /// The reply never fails.
    static Reply<Outcome> run(Server &server, const Site &site, const QList<Step> &steps);

private:
    Transaction(Server &server, Site site, const QList<Step> &steps);

    void advance();
    void retreat();
    void shorten(const Step &creation);
    void noteFailure(const Attempt &failed);
    void finish();
    Error explainFailure() const;
    QString describe(const Step &step) const;

    Server &m_server;
    const Site m_site;
    QList<Step> m_pending;
    QList<Step> m_done;
    QList<Step> m_stuck; ///< Done, and not to be undone.
    std::optional<Attempt> m_failed;
    std::optional<Step> m_inDoubt;
    Promise<Outcome> m_outcome;
};

} // namespace gpudesk::hive
