#include "ui/charts/ChartView.h"

#include "core/base/Tr.h"
#include "ui/charts/ImageDialog.h"

#include <QRegularExpression>
#include <QToolTip>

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

/// "matmul-fp32-rate-by-size", so that the next chart is not saved over this one.
QString fileNameOf(const Chart &chart)
{
    static const QRegularExpression separators(R"([^\p{L}\p{N}]+)");
    constexpr qsizetype mostWords = 8;
    return chart.title.toLower().remove('\'').split(separators, Qt::SkipEmptyParts).mid(0, mostWords).join('-');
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
    m_pages->addWidget(m_canvas);
    makeTools();
    QVBoxLayout *column = makeColumn({m_pages, m_tools}, 0);
    column->setStretchFactor(m_pages, 1);
    column->setAlignment(m_tools, Qt::AlignRight);
    setLayout(column);
    setChart({});
    connect(m_canvas, &ChartCanvas::problemClicked, this, &ChartView::problemClicked);
}

void ChartView::makeTools()
{
    const auto makeTool = [this](const QString &text, const QString &objectName, const QString &toolTip,
                                 void (ChartCanvas::*zoom)()) {
        auto *button = new Button(text, objectName, "link");
        button->setToolTip(toolTip);
        button->setFocusPolicy(Qt::NoFocus); // The canvas has keys for them, and takes the arrows afterwards.
        connect(button, &Button::clicked, m_canvas, zoom);
        connect(button, &Button::clicked, m_canvas, qOverload<>(&QWidget::setFocus));
        return button;
    };
    Button *reset = makeTool(Tr::tr("Show all"), "resetChartZoom",
                             Tr::tr("Or double-click the chart, or press 0. The arrow keys move the zoom."),
                             &ChartCanvas::resetZoom);
    Button *zoomIn =
        makeTool(Tr::tr("Zoom in"), "zoomChartIn",
                 Tr::tr("Or drag over the chart, turn the wheel with Ctrl, or press +"), &ChartCanvas::zoomIn);
    Button *zoomOut = makeTool(Tr::tr("Zoom out"), "zoomChartOut", Tr::tr("Or press −"), &ChartCanvas::zoomOut);
    auto *image = new Button(Tr::tr("Image…"), "chartImage", "link");
    image->setToolTip(Tr::tr("Save or copy this chart"));
    m_tools->setLayout(makeRow({reset, zoomOut, zoomIn, image}, 10));

    for (Button *button : {reset, zoomOut}) {
        button->hide();
        connect(m_canvas, &ChartCanvas::zoomChanged, button,
                [this, button] { button->setVisible(m_canvas->isZoomed()); });
    }
    connect(image, &Button::clicked, this, &ChartView::exportImage);
}

void ChartView::setChart(const Chart &chart)
{
    m_canvas->setChart(chart);
    m_canvas->setAccessibleName(chart.title);
    m_canvas->setAccessibleDescription(describeChart(chart));
    m_whyEmpty->setText(chart.whyEmpty);
    m_pages->setCurrentIndex(chart.isEmpty() ? 0 : 1);
    m_tools->setHidden(chart.isEmpty());
}

void ChartView::exportImage()
{
    auto *dialog = new ImageDialog({{chart(), fileNameOf(chart())}}, 0, this);
    connect(dialog, &ImageDialog::exported, this, [this](const QString &message) {
        QToolTip::showText(m_tools->mapToGlobal(QPoint()), plainToolTip(message));
    });
    dialog->open();
}

} // namespace gpudesk

#include "moc_ChartView.cpp"
