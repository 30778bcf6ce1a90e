#pragma once

#include "core/bench/Comparison.h"
#include "ui/widgets/Controls.h"

namespace gpudesk {

/// The few large figures that answer "is it worth it?" for one problem of a run.
class Headlines : public QWidget
{
    Q_OBJECT

public:
    Headlines();

    void showProblem(const BenchRun &run, const QList<Comparison> &comparisons, const Version &problem);

private:
    struct Tile
    {
        Label *caption = new Label("caption", {}, Label::Overflow::Elide);
        Label *figure = new Label("figure", {}, Label::Overflow::Elide);
        Label *note = new Label("caption", {}, Label::Overflow::Elide);

        void set(const QString &captionText, const QString &figureText, const QString &noteText) const;
    };

    void showSpeedups(const BenchRun &run, const Comparison &comparison);
    void showRate(const BenchRun &run, const Version &problem);
    void showOwnKernel(const Comparison::Entry &own);
    void showBreakEven(const BreakEven &breakEven);
    void showBaseline(const BenchRun &run, const Version &problem);
    void showVerification(const BenchRun &run, const Version &problem);

    Tile m_kernel;
    Tile m_transfers;
    Tile m_context; ///< The most telling of the user's kernel, the break-even size and the baseline.
    Tile m_verification;
};

} // namespace gpudesk
