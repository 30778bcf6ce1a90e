#pragma once

#include "ui/jobs/JobServices.h"

class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace gpudesk {

/// The rows of a form that say where a job runs: a plain host and a booking, or a cluster and a share of it.
class JobPlaceForm : public QObject
{
    Q_OBJECT

public:
    /// Adds its rows to `form`, as `request` fills them.
    JobPlaceForm(const JobServices &services, const JobRequest &request, QFormLayout *form);

    Result<JobRequest> appliedTo(JobRequest request) const;

signals:
    void changed();

private:
    void addRows(JobRequest::Kind kind);
    void offerHosts(const JobRequest &request);
    void adaptToHost();
    void offerBookings(const LabHost &host);
    void offerModels(const LabHost &host);
    void fill(const JobRequest &request);
    QList<Booking> ownBookingsOn(const QString &host) const;
    const LabHost *host() const;

    JobServices m_services;
    QFormLayout *m_form;
    QComboBox *m_host;
    QComboBox *m_environment;
    QComboBox *m_booking;
    QSpinBox *m_nodes;
    QSpinBox *m_cpus;
    QSpinBox *m_gpus;
    QComboBox *m_model;
    QLineEdit *m_runTime;
};

} // namespace gpudesk
