#include "ui/charts/ChartView.h"

#include "core/base/Tr.h"
#include "ui/charts/ImageDialog.h"

namespace gpudesk {
namespace {

/// For a screen reader, which cannot point at anything.
QString describeChart(const Chart &chart)
{
    QStringList lines;
    if (const auto *bars = std::get_if<Bars>(&chart.plot)) {
        for (const Bars::Group &group : bars->groups) {
            lines << group.title + ", " + group.subtitle;
            for (const Bars::Bar &bar : group.bars)
                lines << bar.text;
        }
    } else {
        for (const Lines::Series &series : std::get<Lines>(chart.plot).series) {
            for (const Lines::Point &point : series.points)
                lines << point.toolTip;
        }
    }
    for (const Chart::Caption &note : chart.notes)
        lines << note.text;
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace

ChartView::ChartView()
{
    m_whyEmpty->setObjectName("whyNoChart");
    m_whyEmpty->setAlignment(Qt::AlignCenter);
    m_whyEmpty->setMargin(12);
    m_whyEmpty->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_whyEmpty->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_pages->addWidget(m_whyEmpty);
    m_pages->addWidget(makeChartPage());
}

QWidget *ChartView::makeChartPage()
{
    auto *zoomIn = new Button(Tr::tr("Zoom in"), "zoomChartIn", "link");
    auto *zoomOut = new Button(Tr::tr("Zoom out"), "zoomChartOut", "link");
    auto *reset = new Button(Tr::tr("Show all"), "resetChartZoom", "link");
    auto *image = new Button(Tr::tr("Image…"), "chartImage", "link");
    zoomIn->setToolTip(Tr::tr("Or drag over the chart, turn the wheel with Ctrl, or press +"));
    reset->setToolTip(Tr::tr("Or double-click the chart, or press 0"));
    image->setToolTip(Tr::tr("Save or copy this chart"));

    const auto showZoom = [this, reset] {
        reset->setVisible(m_canvas->isZoomed());
        m_hint->setText(m_canvas->isZoomed() ? Tr::tr("Zoomed. The arrow keys move it.") : QString());
    };
    const auto zoomWith = [this](Button *button, void (ChartCanvas::*change)()) {
        connect(button, &Button::clicked, m_canvas, change);
        connect(button, &Button::clicked, m_canvas, [this, button] {
            if (!button->isVisible() || button->underMouse())
                m_canvas->setFocus();
        });
    };
    zoomWith(zoomIn, &ChartCanvas::zoomIn);
    zoomWith(zoomOut, &ChartCanvas::zoomOut);
    zoomWith(reset, &ChartCanvas::resetZoom);
    connect(m_canvas, &ChartCanvas::zoomChanged, this, showZoom);
    connect(image, &Button::clicked, this, &ChartView::exportImage);

    QHBoxLayout *tools = makeRow({m_hint, reset, zoomIn, zoomOut, image}, 12);
    tools->setStretchFactor(m_hint, 1);
    QVBoxLayout *column = makeColumn({m_canvas, tools}, 0);
    column->setStretchFactor(m_canvas, 1);
    auto *page = new QWidget;
    page->setLayout(column);
    showZoom();
    return page;
}

void ChartView::setChart(const Chart &chart)
{
    m_canvas->setChart(chart);
    m_canvas->setAccessibleName(chart.title);
    m_canvas->setAccessibleDescription(describeChart(chart));
    m_whyEmpty->setText(chart.whyEmpty);
    m_pages->setCurrentIndex(chart.isEmpty() ? 0 : 1);
}

void ChartView::exportImage()
{
    auto *dialog = new ImageDialog({{chart(), "chart"}}, 0, this);
    connect(dialog, &ImageDialog::exported, m_hint, &Label::setText);
    dialog->open();
}

} // namespace gpudesk

#include "moc_ChartView.cpp"
