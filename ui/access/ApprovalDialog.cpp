#include "ui/access/ApprovalDialog.h"

#include "core/client/JoinedServer.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/FixedText.h"

namespace gpudesk {

QDialog *makeApprovalDialog(JoinedServer &server, QWidget *parent)
{
    const Approval shown = server.approval();
    auto *dialog = new QDialog(parent);
    dialog->setObjectName("approvalDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Approve the lab file"));

    auto *changes = new FixedText("labChanges", Tr::tr("What is new or changed"));
    changes->setReadOnly(true);
    changes->setLineWrapMode(QPlainTextEdit::WidgetWidth); // No end of a command may lie out of sight.
    changes->setPlainText(shown.changes());
    auto *problem = new Banner("approvalProblem", dialog);
    auto *decline = new Button(Tr::tr("Not now"), "declineLabFile");
    auto *approve = new Button(Tr::tr("Approve"), "approveLabFile", "primary");
    decline->setDefault(true);
    approve->setAutoDefault(true);

    const QString question = Tr::tr("Do you approve these hosts and commands from %1?").arg(server.name());
    dialog->setLayout(makeColumn({new Label("heading", question, Label::Overflow::Wrap),
                                  new Label("", Approval::explanation(), Label::Overflow::Wrap), changes, problem,
                                  makeRow({Stretch(), decline, approve})},
                                 14));
    dialog->layout()->setContentsMargins(dialogMargins);
    constexpr int fewLines = 8;
    dialog->resize(720, changes->blockCount() > fewLines ? 560 : 360);

    QObject::connect(decline, &Button::clicked, dialog, &QDialog::reject);
    QObject::connect(approve, &Button::clicked, dialog, [=, &server] {
        if (const Result<> approved = server.approve(shown))
            dialog->accept();
        else
            problem->say(Tone::Bad, approved.error().message);
    });
    return dialog;
}

} // namespace gpudesk
