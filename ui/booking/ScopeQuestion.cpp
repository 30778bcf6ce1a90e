#include "ui/booking/ScopeQuestion.h"

#include "core/base/Text.h"
#include "ui/widgets/Controls.h"

#include <QDialog>

#include <array>

namespace gpudesk {

QString describeScope(Scope scope, const Booking &booking, const LiveCalendar &calendar)
{
    if (scope == Scope::Booking)
        return Tr::tr("Only this booking");
    const QString extent = Extent::of(calendar.calendar().within(scope, booking, calendar.now())).describe();
    return (scope == Scope::Occurrence ? Tr::tr("This date: %1") : Tr::tr("The whole series: %1")).arg(extent);
}

void askForScope(QWidget *parent, const QString &question, const Booking &booking, const LiveCalendar &calendar,
                 const std::function<void(Scope)> &onChoice)
{
    const QList<Scope> scopes = scopesOf(booking, calendar.calendar(), calendar.now());
    if (scopes.size() == 1)
        return onChoice(scopes.first());

    auto *dialog = new QDialog(parent);
    dialog->setObjectName("scopeQuestion");
    dialog->setWindowTitle(question);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setMinimumWidth(440);

    QVBoxLayout *choices = makeColumn({});
    for (const Scope scope : scopes) {
        const char *name = std::array{"scopeBooking", "scopeOccurrence", "scopeSeries"}.at(static_cast<size_t>(scope));
        auto *choice = new Button(describeScope(scope, booking, calendar), name);
        choice->setAutoDefault(true);
        choices->addWidget(choice);
        QObject::connect(choice, &Button::clicked, parent, [dialog, onChoice, scope] {
            dialog->accept();
            onChoice(scope);
        });
    }
    auto *no = new Button(Tr::tr("Not now"), "decline");
    QObject::connect(no, &Button::clicked, dialog, &QDialog::reject);

    const QString what = booking.describe(calendar.calendar().gpus, calendar.lab().timeZone);
    dialog->setLayout(makeColumn({new Label("heading", question, Label::Overflow::Wrap),
                                  new Label("", joinDotted({booking.title, what}), Label::Overflow::Wrap), choices,
                                  makeRow({Stretch(), no})},
                                 14));
    dialog->layout()->setContentsMargins(dialogMargins);
    dialog->open();
}

} // namespace gpudesk
