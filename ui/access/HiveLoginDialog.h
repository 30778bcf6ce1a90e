#pragma once

#include "core/tensorhive/Account.h"
#include "ui/widgets/Banner.h"

#include <QCheckBox>
#include <QDialog>
#include <QLineEdit>

namespace gpudesk {

/// Logs in to TensorHive, or makes an account there first. It stays open until that has worked.
class HiveLoginDialog : public QDialog
{
public:
    enum class Purpose { LogIn, SignUp };

    HiveLoginDialog(hive::Account &account, Purpose purpose, QWidget *parent);

    /// Once it is accepted: why the login ends with the window, or empty.
    QString keyringProblem() const { return m_keyringProblem; }

private:
    QLayout *makeKeyStep();
    QLayout *makeForm();
    void submit();
    Reply<> signUpIfNeeded();

    hive::Account &m_account;
    Purpose m_purpose;
    QString m_keyringProblem;
    QLineEdit *m_name = new QLineEdit;
    QLineEdit *m_email = new QLineEdit;
    QLineEdit *m_password = new QLineEdit;
    QLineEdit *m_repetition = new QLineEdit;
    QCheckBox *m_remember = new QCheckBox(Tr::tr("&Remember the password in my keyring"));
    Banner *m_message = new Banner("hiveMessage", this);
    Button *m_submit;
};

} // namespace gpudesk
