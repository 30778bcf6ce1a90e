#include "ui/access/HiveLoginDialog.h"

#include "core/tensorhive/SignUp.h"

#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>

namespace gpudesk {

HiveLoginDialog::HiveLoginDialog(hive::Account &account, Purpose purpose, QWidget *parent)
    : QDialog(parent), m_account(account), m_purpose(purpose),
      m_submit(new Button(purpose == Purpose::LogIn ? Tr::tr("Log in") : Tr::tr("Sign up"), "hiveSubmit", "primary"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(purpose == Purpose::LogIn ? Tr::tr("Log in to TensorHive") : Tr::tr("Sign up at TensorHive"));
    const hive::Connection &connection = account.connection();
    auto *address = new Label("muted", connection.address().toString(), Label::Overflow::Wrap);
    address->setFixedWidth(480);
    auto *close = new Button(Tr::tr("Not now"), "hiveClose");

    QVBoxLayout *column = makeColumn({makeColumn({new Label("heading", windowTitle()), address}, 3)}, 14);
    if (purpose == Purpose::SignUp)
        column->addLayout(makeKeyStep());
    column->addLayout(makeColumn({makeForm(), m_message, makeRow({Stretch(), close, m_submit})}, 14));
    column->setContentsMargins(dialogMargins);
    column->setSizeConstraint(QLayout::SetFixedSize);
    setLayout(column);

    m_message->say(Tone::Warning, connection.caution());
    m_submit->setDefault(true);
    (purpose == Purpose::LogIn ? m_password : m_name)->setFocus();
    connect(close, &Button::clicked, this, &QDialog::reject);
    connect(m_submit, &Button::clicked, this, &HiveLoginDialog::submit);
}

QLayout *HiveLoginDialog::makeKeyStep()
{
    auto *key = new QLineEdit;
    key->setObjectName("hiveKey");
    key->setAccessibleName(Tr::tr("TensorHive's key"));
    key->setPlaceholderText(Tr::tr("Asking TensorHive for its key…"));
    key->setReadOnly(true);
    auto *copy = new Button(Tr::tr("&Copy"), "copyHiveKey");
    connect(copy, &Button::clicked, key, [key] { QGuiApplication::clipboard()->setText(key->text()); });
    hive::signUpKey(m_account.connection()).then(this, [this, key](const Result<QString> &line) {
        key->setPlaceholderText({});
        if (!line)
            return m_message->say(Tone::Bad, line.error().message);
        key->setText(*line);
        key->setCursorPosition(0);
    });
    return makeColumn({new Label("", hive::explainSignUpKey(), Label::Overflow::Wrap), makeRow({key, copy})});
}

QLayout *HiveLoginDialog::makeForm()
{
    auto *form = new QFormLayout;
    const auto addRow = [form](const QString &label, QLineEdit *field, const char *objectName, bool isShown) {
        field->setObjectName(objectName);
        form->addRow(label, field);
        if (!isShown)
            form->setRowVisible(field, false);
    };
    addRow(Tr::tr("&Name"), m_name, "hiveName", true);
    addRow(Tr::tr("&E-mail"), m_email, "hiveEmail", m_purpose == Purpose::SignUp);
    addRow(Tr::tr("&Password"), m_password, "hivePassword", true);
    addRow(Tr::tr("&Once more"), m_repetition, "hiveRepetition", m_purpose == Purpose::SignUp);
    form->addRow(QString(), m_remember);
    form->setSpacing(8);
    m_name->setText(m_account.name());
    m_password->setEchoMode(QLineEdit::Password);
    m_repetition->setEchoMode(QLineEdit::Password);
    m_remember->setToolTip(Tr::tr("Otherwise TensorHive asks again, usually after a day"));
    return form;
}

void HiveLoginDialog::submit()
{
    m_submit->setEnabled(false);
    m_message->say(Tone::Neutral, Tr::tr("Asking TensorHive…"));
    const QString name = m_name->text().trimmed();
    const SecretAnswer password{m_password->text(), m_remember->isChecked()};
    signUpIfNeeded()
        .andThen(this, [=, this](Done) { return m_account.logIn(name, password); })
        .then(this, [this](const Result<QString> &outcome) {
            m_submit->setEnabled(true);
            if (!outcome && outcome.error().code == "login-failed") {
                m_password->setFocus();
                m_password->selectAll(); // So that the next try replaces it.
            }
            if (!outcome)
                return m_message->say(Tone::Bad, outcome.error().message);
            m_keyringProblem = *outcome;
            accept();
        });
}

Reply<> HiveLoginDialog::signUpIfNeeded()
{
    if (m_name->text().trimmed().isEmpty() || m_password->text().isEmpty())
        return Error::badArguments(Tr::tr("Give a name and a password."));
    if (m_purpose == Purpose::LogIn)
        return Done();
    if (m_password->text() != m_repetition->text())
        return Error::badArguments(Tr::tr("The two passwords differ."));
    const hive::Applicant applicant{m_name->text().trimmed(), m_email->text().trimmed(), m_password->text()};
    return hive::signUp(m_account.connection(), applicant).andThen(this, [this](Done) -> Result<> {
        m_purpose = Purpose::LogIn; // Should that fail, only it is tried again.
        return Done();
    });
}

} // namespace gpudesk
