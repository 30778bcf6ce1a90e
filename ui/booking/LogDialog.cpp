#include "ui/booking/LogDialog.h"

#include "core/base/Tr.h"

namespace gpudesk {

LogDialog::LogDialog(LiveCalendar &calendar, const QString &bookingId, QWidget *parent)
    : QDialog(parent), m_calendar(calendar), m_bookingId(bookingId), m_host(makeHostChoice("logHost", calendar.lab())),
      m_log(new LogView(calendar, "log",
                        bookingId.isEmpty() ? Tr::tr("No change is logged that fits the filters.")
                                            : Tr::tr("No change of this booking is logged.")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(bookingId.isEmpty() ? Tr::tr("Change log") : Tr::tr("History of booking %1").arg(bookingId));
    QWidget *filters = makeFilters();
    m_log->addButton(makeCloseButton(this));
    setLayout(makeColumn({makeRow({new Label("heading", windowTitle()), Stretch(), filters}), m_log}, 12));
    layout()->setContentsMargins(dialogMargins);
    filters->setVisible(bookingId.isEmpty());
    resize(1060, bookingId.isEmpty() ? 600 : 380);

    applyFilters();
}

QWidget *LogDialog::makeFilters()
{
    m_user->setObjectName("logUser");
    m_user->setAccessibleName(Tr::tr("Person"));
    m_user->setPlaceholderText(Tr::tr("Anybody's login"));
    m_user->setClearButtonEnabled(true);
    m_host->setAccessibleName(Tr::tr("Host"));
    m_host->insertItem(0, Tr::tr("All hosts"));
    m_host->setCurrentIndex(0);
    m_period->setObjectName("logPeriod");
    m_period->setAccessibleName(Tr::tr("Period"));
    m_period->addItem(Tr::tr("Any time"));
    for (const int days : {1, 7, 30})
        m_period->addItem(Tr::tr("The last %1").arg(formatDuration(days * 24h)), days);

    connect(m_user, &QLineEdit::textChanged, this, &LogDialog::applyFilters);
    connect(m_host, &QComboBox::currentIndexChanged, this, &LogDialog::applyFilters);
    connect(m_period, &QComboBox::currentIndexChanged, this, &LogDialog::applyFilters);
    auto *filters = new QWidget;
    filters->setLayout(makeRow({m_user, m_host, m_period}));
    return filters;
}

void LogDialog::applyFilters()
{
    const int days = m_period->currentData().toInt();
    m_log->setQuery({m_bookingId, m_user->text().trimmed(), m_host->currentData().toString(),
                     Interval::from(days > 0 ? m_calendar.now() - days * 24h : Instant::min())});
}

} // namespace gpudesk

#include "moc_LogDialog.cpp"
#include "ui/booking/DialogParts.h"
