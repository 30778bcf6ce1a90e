#include "ui/charts/ImageDialog.h"

#include "ui/widgets/FileChoosers.h"

#include <QLineEdit>

namespace gpudesk {
namespace {

constexpr QSize previewSize(560, 400);

QLayout *makeChoice(const QString &title, QComboBox *choice, const QString &objectName)
{
    choice->setObjectName(objectName);
    choice->setAccessibleName(title);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setFixedWidth(270);
    return makeField(title, {choice});
}

/// Lets the user type a value, pick a usual one, or leave it to the chart.
void suggest(QComboBox *choice, const QStringList &values)
{
    choice->setEditable(true);
    choice->setInsertPolicy(QComboBox::NoInsert);
    choice->setCompleter(nullptr);
    choice->addItem(Tr::tr("Automatic"));
    choice->addItems(values);
}

QString typedIn(const QComboBox *choice)
{
    return choice->currentText() == choice->itemText(0) ? QString() : choice->currentText().remove(' ');
}

QString describeMeasures(const ImagePreview &preview, ImageFormat format)
{
    const QLocale locale;
    const QString paper = Tr::tr("%1 × %2 cm on paper")
                              .arg(locale.toString(preview.inches.width() * 2.54, 'f', 1),
                                   locale.toString(preview.inches.height() * 2.54, 'f', 1));
    if (format != ImageFormat::Png)
        return paper;
    return Tr::tr("%1 × %2 pixels, %3").arg(preview.pixels.width()).arg(preview.pixels.height()).arg(paper);
}

} // namespace

ImageDialog::ImageDialog(const QList<Offer> &offers, int first, QWidget *parent) : QDialog(parent), m_offers(offers)
{
    setObjectName("imageDialog");
    setWindowTitle(Tr::tr("Export a chart"));
    setAttribute(Qt::WA_DeleteOnClose);
    fillChoices(first);
    m_preview->setAccessibleName(Tr::tr("Preview"));
    m_preview->setFixedSize(previewSize);
    m_preview->setAlignment(Qt::AlignCenter);
    m_measures->setObjectName("imageMeasures");
    m_save->setDefault(true);
    auto *cancel = new Button(Tr::tr("Cancel"), "cancelImage");

    QLayout *choices = makeColumn({makeChoice(Tr::tr("Chart"), m_charts, "imageChart"),
                                   makeChoice(Tr::tr("Format"), m_format, "imageFormat"),
                                   makeChoice(Tr::tr("Size in pixels"), m_size, "imageSize"),
                                   makeChoice(Tr::tr("Resolution in dpi"), m_dpi, "imageDpi"), m_measures, Stretch()},
                                  14);
    setLayout(makeColumn({makeRow({choices, makeFrame("card", makeColumn({m_preview}), 6)}, 20), m_message,
                          makeRow({Stretch(), cancel, m_copy, m_save})},
                         14));
    layout()->setContentsMargins(dialogMargins);
    showPreview();

    for (QComboBox *choice : {m_charts, m_format, m_size, m_dpi})
        connect(choice, &QComboBox::currentTextChanged, this, &ImageDialog::showPreview);
    connect(cancel, &Button::clicked, this, &QDialog::reject);
    connect(m_save, &Button::clicked, this, &ImageDialog::chooseFile);
    connect(m_copy, &Button::clicked, this,
            [this] { conclude(copyChart(offer().chart, *options()), Tr::tr("The chart is on the clipboard.")); });
}

void ImageDialog::fillChoices(int first)
{
    for (const Offer &each : std::as_const(m_offers))
        m_charts->addItem(each.chart.title);
    m_charts->setCurrentIndex(first);
    m_format->addItem(Tr::tr("PNG, a picture"), "png");
    m_format->addItem(Tr::tr("SVG, vectors for the web"), "svg");
    m_format->addItem(Tr::tr("PDF, vectors for print and LaTeX"), "pdf");
    suggest(m_size, {"1280x720", "1600x1200", "1920x1080", "3840x2160"});
    suggest(m_dpi, {"96", "150", "300", "600"});
}

Result<ImageOptions> ImageDialog::options() const
{
    return ImageOptions::parse(typedIn(m_size), typedIn(m_dpi));
}

/// Only what has a preview can be saved or copied.
void ImageDialog::showPreview()
{
    const ImageFormat format = *imageFormatOf('.' + suffix());
    const Result<ImageOptions> chosen = options();
    const Result<ImagePreview> preview =
        chosen ? previewChart(offer().chart, format, *chosen, previewSize * devicePixelRatioF()) : chosen.error();
    QPixmap picture = preview ? QPixmap::fromImage(preview->image) : QPixmap();
    picture.setDevicePixelRatio(devicePixelRatioF());
    m_preview->setPixmap(picture);
    m_measures->setText(preview ? describeMeasures(*preview, format) : QString());
    m_message->say(Tone::Warning, preview ? QString() : preview.error().message);
    m_save->setEnabled(static_cast<bool>(preview));
    m_copy->setEnabled(static_cast<bool>(preview));
}

void ImageDialog::chooseFile()
{
    QFileDialog *dialog = makeSaveChooser(this, windowTitle(), suffix().toUpper(), offer().fileName, suffix());
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) {
        conclude(exportChart(offer().chart, path, *options()), Tr::tr("Exported to %1.").arg(path));
    });
    dialog->open();
}

void ImageDialog::conclude(const Result<> &outcome, const QString &message)
{
    if (!outcome)
        return m_message->say(Tone::Bad, outcome.error().message);
    emit exported(message);
    accept();
}

} // namespace gpudesk

#include "moc_ImageDialog.cpp"
