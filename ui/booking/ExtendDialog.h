#pragma once

#include "core/watch/Extension.h"
#include "ui/booking/DialogParts.h"
#include "ui/booking/OfferDialog.h"

#include <QLineEdit>

namespace gpudesk {

/// Extends a booking, or shows where its work could continue.
class ExtendDialog : public OfferDialog
{
public:
    ExtendDialog(LiveCalendar &calendar, const HostSource &hosts, const Booking &booking, QWidget *parent);

private:
    void search() override;
    Result<Extension> plan() const;
    void showVerdict(const Result<Extension> &planned);

    QString m_id;
    Extension m_plan;
    QLineEdit *m_extra = makeLengthField("extra");
    Banner *m_verdict = new Banner("verdict", this);
    Button *m_toLimit = m_verdict->addButton(Tr::tr("Extend to the &latest end"), "extendToLimit");
    Label *m_elsewhere = new Label("strong", Tr::tr("Where the work could continue"));
    Button *m_extend = new Button(Tr::tr("Extend"), "extend", "primary");
};

} // namespace gpudesk
