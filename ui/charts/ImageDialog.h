#pragma once

#include "core/base/Tr.h"
#include "ui/charts/ChartImage.h"
#include "ui/widgets/Banner.h"

#include <QComboBox>
#include <QDialog>

namespace gpudesk {

/// Saves or copies a chart as an image, after showing how it will look. It deletes itself when it closes.
class ImageDialog : public QDialog
{
    Q_OBJECT

public:
    struct Offer
    {
        Chart chart;
        QString fileName; ///< Without its suffix.
    };

    /// There must be at least one offer.
    ImageDialog(const QList<Offer> &offers, int first, QWidget *parent);

signals:
    /// In a sentence, where the image went.
    void exported(const QString &message);

private:
    void fillChoices(int first);
    const Offer &offer() const { return m_offers[m_charts->currentIndex()]; }
    QString suffix() const { return m_format->currentData().toString(); }
    Result<ImageOptions> options() const;
    void showPreview();
    void chooseFile();
    void conclude(const Result<> &outcome, const QString &message);

    QList<Offer> m_offers;
    QComboBox *m_charts = new QComboBox;
    QComboBox *m_format = new QComboBox;
    QComboBox *m_size = new QComboBox;
    QComboBox *m_dpi = new QComboBox;
    QLabel *m_preview = new QLabel;
    Label *m_measures = new Label("caption");
    Banner *m_message = new Banner("imageMessage", this);
    Button *m_copy = new Button(Tr::tr("&Copy"), "copyImage");
    Button *m_save = new Button(Tr::tr("&Save…"), "saveImage", "primary");
};

} // namespace gpudesk
