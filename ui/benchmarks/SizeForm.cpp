#include "ui/benchmarks/SizeForm.h"

#include "ui/widgets/Controls.h"

namespace gpudesk {

SizeForm::SizeForm()
{
    m_sizes->setObjectName("sizes");
    m_sizes->setAccessibleName(Tr::tr("Sizes"));
    m_sizes->setPlaceholderText(Tr::tr("Automatic, or 1024, 256x4096"));
    m_sweep->setObjectName("sweep");
    m_quick->setObjectName("quick");
    m_quick->setChecked(true);
    setLayout(makeField(Tr::tr("Sizes"), {m_sizes, m_sweep, m_quick}));
    connect(m_sweep, &QCheckBox::toggled, m_sizes, &QWidget::setDisabled);
}

Result<> SizeForm::applyTo(BenchRequest &request) const
{
    request.sweep = m_sweep->isChecked();
    request.quick = m_quick->isChecked();
    if (request.sweep || m_sizes->text().trimmed().isEmpty())
        return Done();
    const Result<QStringList> sizes = parseSizes(m_sizes->text());
    if (!sizes)
        return sizes.error();
    request.sizes = *sizes;
    return Done();
}

} // namespace gpudesk

#include "moc_SizeForm.cpp"
