#include "ui/access/SecretDialog.h"

#include "ui/widgets/Controls.h"

#include <QCheckBox>
#include <QDialog>
#include <QLineEdit>

namespace gpudesk {

Reply<SecretAnswer> askForSecret(QWidget *parent, const SecretQuestion &question)
{
    auto *dialog = new QDialog(parent);
    dialog->setObjectName("secretDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(question.title);
    dialog->setMinimumWidth(480);

    auto *explanation = new Label("muted", question.explanation, Label::Overflow::Wrap);
    auto *field = new QLineEdit;
    field->setObjectName("secret");
    field->setAccessibleName(question.prompt);
    field->setEchoMode(question.showsAnswer ? QLineEdit::Normal : QLineEdit::Password);
    auto *remember = new QCheckBox(Tr::tr("&Remember it in my keyring"));
    remember->setObjectName("rememberSecret");
    auto *decline = new Button(Tr::tr("Not now"), "declineSecret");
    auto *send = new Button(Tr::tr("Continue"), "sendSecret", "primary");
    send->setDefault(true);

    dialog->setLayout(makeColumn({new Label("heading", question.title, Label::Overflow::Wrap), explanation,
                                  makeColumn({new Label("", question.prompt, Label::Overflow::Wrap), field}, 6),
                                  remember, makeRow({Stretch(), decline, send})},
                                 14));
    dialog->layout()->setContentsMargins(dialogMargins);
    explanation->setHidden(question.explanation.isEmpty());
    // A challenge may only want Enter pressed. An empty password is a slip, which a host would count against the user.
    if (question.kind == SecretQuestion::Kind::Challenge) {
        remember->hide();
    } else {
        send->setEnabled(false);
        QObject::connect(field, &QLineEdit::textChanged, send,
                         [send](const QString &text) { send->setEnabled(!text.isEmpty()); });
    }

    const Promise<SecretAnswer> promise;
    QObject::connect(decline, &Button::clicked, dialog, &QDialog::reject);
    QObject::connect(send, &Button::clicked, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, dialog, [=] {
        promise.resolve(SecretAnswer{field->text(), remember->isChecked()});
    });
    dialog->open();
    field->setFocus();
    return promise.reply();
}

} // namespace gpudesk
