#pragma once

#include "core/remote/HostTrust.h"

#include <QDialog>

namespace gpudesk {

class Banner;
class CheckList;

/// The unknown keys of any number of machines. It is accepted once those that the user has left ticked are trusted.
class KeyReviewDialog : public QDialog
{
    Q_OBJECT

public:
    KeyReviewDialog(HostTrust &trust, QList<UnknownKey> keys, QWidget *parent);

private:
    void trustChosen();

    HostTrust &m_trust;
    QList<UnknownKey> m_keys; ///< As they were shown, whatever the hosts have offered since.
    CheckList *m_list;
    Banner *m_problem;
};

} // namespace gpudesk
