#pragma once

#include "core/bench/RunStore.h"
#include "core/compare/FinishRace.h"
#include "ui/booking/DialogParts.h"
#include "ui/booking/OfferDialog.h"
#include "ui/hosts/FilterBar.h"

#include <QCheckBox>
#include <QDateTimeEdit>
#include <QLineEdit>

namespace gpudesk {

/// "Find me a GPU": the earliest slots for what is typed, and with a workload, which of them would finish first.
class FindDialog : public OfferDialog
{
public:
    FindDialog(LiveCalendar &calendar, const HostSource &hosts, RunStore &runs, QWidget *parent);

private:
    void search() override;
    Booking completed(Booking booking) const override;

    void setUpFields();
    QLayout *makeForm();
    void offerCards(const QList<HostOverview> &hosts);
    void offerWorkloads(const Result<QList<BenchRun>> &runs);
    void offerReferences();
    Result<SlotQuery> entered() const;
    std::optional<FinishRace> race() const;

    QList<Ranking> m_rankings;
    QList<Standing> m_references; ///< In the chosen ranking.
    QComboBox *m_count = new QComboBox;
    QLineEdit *m_length = makeLengthField("length");
    QCheckBox *m_startsLater = new QCheckBox(Tr::tr("Not &before"));
    QDateTimeEdit *m_from = makeWallClockField("notBefore");
    FilterBar *m_cards = new FilterBar;
    QComboBox *m_workload = new QComboBox;
    QComboBox *m_reference = new QComboBox;
    QWidget *m_referenceRow = new QWidget; ///< It means nothing without a workload.
    QLineEdit *m_title = makeTitleField();
    QString m_raceHint;
    Label *m_basis = new Label("caption", {}, Label::Overflow::Wrap);
};

} // namespace gpudesk
