#include "ui/results/AmdahlPage.h"

#include "core/base/Text.h"
#include "ui/charts/AmdahlChart.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// The slider counts tenths of a percent, since from 99 % to 99.9 % the ceiling rises tenfold.
constexpr int wholeProgram = 1000;
constexpr int onePercent = wholeProgram / 100;

} // namespace

AmdahlPage::AmdahlPage()
{
    QVBoxLayout *page =
        makeColumn({makeRow({m_speedup, m_gain, m_ceiling}, 10), makeRow({makeControls(), m_chart}, 10)}, 10);
    page->setStretch(1, 1);
    setLayout(page);

    connect(m_problem, &QComboBox::activated, this, &AmdahlPage::showLaw);
    connect(m_measure, &QComboBox::activated, this, &AmdahlPage::showLaw);
    connect(m_share, &QSlider::valueChanged, this, &AmdahlPage::showLaw);
}

void AmdahlPage::setRun(const BenchRun &run)
{
    m_run = run;
    m_comparisons = compareWithCpu(run);
    m_problem->clear();
    for (const Comparison &comparison : std::as_const(m_comparisons)) {
        const Version &problem = comparison.problem;
        m_problem->addItem(joinDotted({run.hostLabel(problem.host), problem.workloadTitle(), problem.sizeLabel()}));
    }
    showLaw();
}

void AmdahlPage::chooseProblem(const Version &problem)
{
    const auto found = std::ranges::find_if(
        m_comparisons, [&](const Comparison &comparison) { return comparison.problem.solvesSameProblem(problem); });
    if (found != m_comparisons.end()) {
        m_problem->setCurrentIndex(static_cast<int>(found - m_comparisons.begin()));
        showLaw();
    }
}

QWidget *AmdahlPage::makeControls()
{
    m_problem->setObjectName("amdahlProblem");
    m_problem->setAccessibleName(Tr::tr("The workload most like your kernel"));
    m_problem->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_problem->setMaxVisibleItems(20);
    m_measure->setObjectName("amdahlMeasure");
    m_measure->setAccessibleName(Tr::tr("Its data"));
    m_measure->addItems( // As Amdahl::Measure has them.
        {Tr::tr("Goes up and comes back: with transfers"), Tr::tr("Stays on the GPU: kernel only")});
    m_share->setObjectName("amdahlShare");
    m_share->setAccessibleName(Tr::tr("Its share of your program's time"));
    m_share->setRange(0, wholeProgram);
    m_share->setSingleStep(onePercent);
    m_share->setPageStep(10 * onePercent);
    m_share->setValue(80 * onePercent);
    m_shareText->setMinimumWidth(52);
    m_shareText->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_sentences->setObjectName("amdahlSentences");

    auto *hint = new Label("caption", Tr::tr("As it runs on the CPU today, with all cores. A profiler tells you."),
                           Label::Overflow::Wrap);
    QFrame *card = makeFrame("card",
                             makeColumn({makeField(m_problem->accessibleName(), {m_problem}),
                                         makeField(m_measure->accessibleName(), {m_measure}),
                                         makeField(m_share->accessibleName(), {makeRow({m_share, m_shareText}), hint}),
                                         m_sentences, Stretch()},
                                        18),
                             14);
    card->setFixedWidth(340);
    return card;
}

void AmdahlPage::showLaw()
{
    const double share = static_cast<double>(m_share->value()) / wholeProgram;
    const Result<Amdahl> law = Amdahl::of(m_comparisons.value(m_problem->currentIndex()),
                                          static_cast<Amdahl::Measure>(m_measure->currentIndex()), share);
    m_shareText->setText(formatShare(share));
    m_sentences->setText(law ? law->describe() : QString());
    m_chart->setChart(law ? amdahlChart(*law, m_run)
                          : Chart{.title = Tr::tr("Amdahl's law"), .plot = Lines(), .whyEmpty = law.error().message});

    const QString ceiling = law && !law->ceiling() ? Tr::tr("None") : formatTimes(Amdahl{1, share}.ceiling());
    m_speedup->set(Tr::tr("The kernel, as measured"), law ? formatTimes(law->speedup) : unknownMark(),
                   law ? law->source : Tr::tr("not measured"));
    m_gain->set(Tr::tr("Your whole program"), law ? formatTimes(law->gain()) : unknownMark(),
                Tr::tr("if the kernel covers %1 of its time").arg(formatShare(share)));
    m_ceiling->set(Tr::tr("Its ceiling"), ceiling, Tr::tr("if the kernel took no time at all"));
}

} // namespace gpudesk

#include "moc_AmdahlPage.cpp"
