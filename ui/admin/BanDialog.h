#pragma once

#include "core/booking/LiveCalendar.h"
#include "core/oversight/Oversight.h"
#include "ui/widgets/Banner.h"

#include <QAbstractItemModel>
#include <QDateEdit>
#include <QDialog>
#include <QLineEdit>
#include <QTimer>

namespace gpudesk {

/// Bans somebody, with a reason and a last day. It stays open on a refusal, and deletes itself when closed.
class BanDialog : public QDialog
{
    Q_OBJECT

public:
    BanDialog(Oversight &oversight, const LiveCalendar &calendar, QWidget *parent);

    void propose(const QString &user, const QString &reason);
    void completeFrom(QAbstractItemModel *logins);

signals:
    void banned(const gpudesk::Ban &ban);

private:
    QLayout *makeForm();
    Ban draft() const;
    void preview();
    void lookUpPerson();
    QString cautionAbout(const Person &person) const;
    void submit();

    Oversight &m_oversight;
    const LiveCalendar &m_calendar;
    QLineEdit *m_user = new QLineEdit;
    QLineEdit *m_reason = new QLineEdit;
    QDateEdit *m_lastDay = new QDateEdit;
    QTimer m_typingPause;
    Banner *m_caution = new Banner("banCaution", this);
    Banner *m_verdict = new Banner("banVerdict", this);
    Button *m_ban = new Button(Tr::tr("Ban"), "imposeBan", "primary");
};

} // namespace gpudesk
