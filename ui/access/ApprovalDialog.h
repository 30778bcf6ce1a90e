#pragma once

#include <QDialog>

namespace gpudesk {

class JoinedServer;

/// Shows what awaits approval in the server's lab file. It is accepted once exactly that has been approved.
QDialog *makeApprovalDialog(JoinedServer &server, QWidget *parent);

} // namespace gpudesk
