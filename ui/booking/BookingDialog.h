#pragma once

#include "ui/booking/GpuChoice.h"
#include "ui/booking/PlanDialog.h"

namespace gpudesk {

/// Does by keyboard all that a drag does to a booking, and what a drag cannot: a title, people, a series. A booking
/// that the caller may not change is only shown.
class BookingDialog : public PlanDialog
{
    Q_OBJECT

public:
    /// A `booking` with no id is the starting point of a new one.
    BookingDialog(LiveCalendar &calendar, const Booking &booking, QWidget *parent);

protected:
    Result<Batch> entered() const override;
    bool wantsPreview(const Schedule &schedule) const override;
    void judged(const Schedule &schedule) override;

private:
    bool isNew() const { return m_original.id.isEmpty(); }
    void present(const Booking &booking);
    void listScopes();
    void listGpus();
    void chooseGpus(const QList<int> &gpuSlots);
    void noteMaintenance();
    void takeNearest();
    void turnIntoCopy();

    Booking m_original;
    Booking m_ofSeries; ///< Whose series the scopes are of: the original, or what it is a copy of.
    Ruling m_lock;      ///< Why the caller may change nothing of it.
    std::optional<Booking> m_nearest;
    QComboBox *m_scope = new QComboBox;
    QComboBox *m_host;
    GpuChoice *m_gpus = new GpuChoice("gpus");
    Button *m_takeNearest;
    Button *m_copy;
    Button *m_history;
};

} // namespace gpudesk
