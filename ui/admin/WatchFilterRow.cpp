#include "ui/admin/WatchFilterRow.h"

#include "core/base/Tr.h"
#include "ui/widgets/Controls.h"

#include <QCompleter>

namespace gpudesk {

WatchFilterRow::WatchFilterRow(const LiveCalendar &calendar) : m_calendar(calendar)
{
    m_user->setObjectName("watchUser");
    m_user->setAccessibleName(Tr::tr("Person"));
    m_user->setPlaceholderText(Tr::tr("Anybody's login"));
    m_user->setClearButtonEnabled(true);
    m_user->setFixedWidth(170);
    m_user->setCompleter(new QCompleter(&m_names, m_user));
    m_host->setObjectName("watchHost");
    m_host->setAccessibleName(Tr::tr("Host"));
    m_host->addItem(Tr::tr("All hosts"));
    for (const LabHost &host : calendar.lab().hostsByGroup())
        m_host->addItem(host.name, host.name);
    addPeriods();
    setLayout(makeRow({m_user, m_host, m_period}));

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(250ms);
    connect(m_user, &QLineEdit::textChanged, &m_typingPause, qOverload<>(&QTimer::start));
    connect(&m_typingPause, &QTimer::timeout, this, &WatchFilterRow::changed);
    connect(m_host, &QComboBox::currentIndexChanged, this, &WatchFilterRow::changed);
    connect(m_period, &QComboBox::currentIndexChanged, this, &WatchFilterRow::changed);
    connect(&calendar, &LiveCalendar::changed, this,
            [this] { m_user->setVisible(m_calendar.calendar().caller.admin); });
}

/// Each holds how many months before this one it begins and, unless it is open-ended, ends.
void WatchFilterRow::addPeriods()
{
    m_period->setObjectName("watchPeriod");
    m_period->setAccessibleName(Tr::tr("Period"));
    m_period->addItem(Tr::tr("This month"), QVariantList{0});
    m_period->addItem(Tr::tr("Last month"), QVariantList{1, 1});
    m_period->addItem(Tr::tr("Three months"), QVariantList{2});
    m_period->addItem(Tr::tr("Twelve months"), QVariantList{11});
    m_period->addItem(Tr::tr("Any time"));
    m_period->setCurrentIndex(2);
}

WatchFilter WatchFilterRow::filter() const
{
    const Person &caller = m_calendar.calendar().caller;
    const QDate today = toDateTime(m_calendar.now(), m_calendar.lab().timeZone).date();
    const QVariantList monthsAgo = m_period->currentData().toList();
    const auto month = [&](int bound) {
        return bound < monthsAgo.size() ? QDate(today.year(), today.month(), 1).addMonths(-monthsAgo[bound].toInt())
                                        : QDate();
    };
    return {caller.admin ? m_user->text().trimmed() : caller.name, m_host->currentData().toString(), month(0),
            month(1)};
}

void WatchFilterRow::learnNames(const QStringList &names)
{
    QStringList known = m_names.stringList() + names;
    known.removeAll(QString());
    known.removeDuplicates();
    known.sort();
    if (known != m_names.stringList())
        m_names.setStringList(known);
}

} // namespace gpudesk

#include "moc_WatchFilterRow.cpp"
