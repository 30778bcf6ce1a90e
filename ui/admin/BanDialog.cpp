#include "ui/admin/BanDialog.h"

#include <QCompleter>
#include <QFormLayout>

namespace gpudesk {

BanDialog::BanDialog(Oversight &oversight, const LiveCalendar &calendar, QWidget *parent)
    : QDialog(parent), m_oversight(oversight), m_calendar(calendar)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Ban somebody"));
    setMinimumWidth(620);
    auto *cancel = new Button(Tr::tr("Cancel"), "cancelBan");
    auto *meaning =
        new Label("muted",
                  Tr::tr("They can neither book nor run benchmarks, and are told the reason. Their bookings "
                         "and their running work stay."),
                  Label::Overflow::Wrap);
    setLayout(makeColumn({new Label("heading", windowTitle()), meaning, makeForm(), m_caution, m_verdict, Stretch(),
                          makeRow({Stretch(), cancel, m_ban})},
                         12));
    layout()->setContentsMargins(dialogMargins);
    m_ban->setDefault(true);

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(600ms);
    connect(&m_typingPause, &QTimer::timeout, this, &BanDialog::lookUpPerson);
    connect(m_user, &QLineEdit::textChanged, this, [this] {
        m_caution->clear();
        m_typingPause.start();
        preview();
    });
    connect(m_reason, &QLineEdit::textChanged, this, &BanDialog::preview);
    connect(m_lastDay, &QDateEdit::dateChanged, this, &BanDialog::preview);
    connect(cancel, &Button::clicked, this, &QDialog::reject);
    connect(m_ban, &Button::clicked, this, &BanDialog::submit);
    preview();
}

QLayout *BanDialog::makeForm()
{
    constexpr int usualDays = 7;
    const QDate today = toDateTime(m_calendar.now(), m_calendar.lab().timeZone).date();
    m_user->setObjectName("banUser");
    m_user->setPlaceholderText(Tr::tr("Their login"));
    m_reason->setObjectName("banReason");
    m_reason->setMaxLength(Ban::longestReason);
    m_lastDay->setObjectName("banLastDay");
    m_lastDay->setDisplayFormat("yyyy-MM-dd");
    m_lastDay->setCalendarPopup(true);
    m_lastDay->setMinimumDate(today);
    m_lastDay->setDate(today.addDays(usualDays));
    m_lastDay->setFixedWidth(150);

    auto *form = new QFormLayout;
    form->setContentsMargins(0, 4, 0, 0);
    form->addRow(Tr::tr("&Person"), m_user);
    form->addRow(Tr::tr("&Reason"), m_reason);
    form->addRow(Tr::tr("&Last day"), m_lastDay);
    return form;
}

void BanDialog::propose(const QString &user, const QString &reason)
{
    m_user->setText(user);
    m_reason->setText(reason);
    (user.isEmpty() ? m_user : m_reason)->setFocus();
}

void BanDialog::completeFrom(QAbstractItemModel *logins)
{
    m_user->setCompleter(new QCompleter(logins, m_user));
}

Ban BanDialog::draft() const
{
    const Instant end = toInstant(m_lastDay->date().addDays(1).startOfDay(m_calendar.lab().timeZone));
    return {m_user->text().trimmed(),
            m_reason->text().trimmed(),
            {m_calendar.now(), end},
            m_calendar.calendar().caller.name};
}

void BanDialog::preview()
{
    const Ban ban = draft();
    const bool isComplete = !ban.user.isEmpty() && !ban.reason.isEmpty();
    m_ban->setEnabled(isComplete);
    m_verdict->sayAbridged(Tone::Neutral,
                           isComplete ? Tr::tr("They will read: %1").arg(ban.describe(m_calendar.lab().timeZone))
                                      : Tr::tr("A ban needs a person and a reason."));
}

void BanDialog::lookUpPerson()
{
    const QString name = draft().user;
    if (name.isEmpty())
        return;
    m_calendar.ledger().person(name).then(this, [this, name](const Result<Person> &person) {
        if (person && name == draft().user)
            m_caution->sayAbridged(Tone::Warning, cautionAbout(*person));
    });
}

QString BanDialog::cautionAbout(const Person &person) const
{
    if (person.ban) {
        return Tr::tr("This replaces the ban that is in force until %1.")
            .arg(formatInstant(person.ban->period.end, m_calendar.lab().timeZone));
    }
    if (person.name == m_calendar.calendar().caller.name)
        return Tr::tr("That is your own login.");
    // Each account has a group. One that exists only on the hosts can still be banned, so this is no refusal.
    return person.groups.isEmpty() ? Tr::tr("The server knows no account %1. Check the spelling.").arg(person.name)
                                   : QString();
}

void BanDialog::submit()
{
    m_ban->setEnabled(false);
    m_oversight.ban(draft()).then(this, [this](const Result<Ban> &imposed) {
        m_ban->setEnabled(true);
        if (!imposed)
            return m_verdict->sayAbridged(Tone::Bad, imposed.error().message);
        emit banned(*imposed);
        accept();
    });
}

} // namespace gpudesk

#include "moc_BanDialog.cpp"
