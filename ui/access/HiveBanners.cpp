#include "ui/access/HiveBanners.h"

namespace gpudesk {

HiveBanners::HiveBanners(hive::Account &account) : m_account(account)
{
    setLayout(makeColumn({m_login, m_notice}, 0));
    connect(m_login->addButton(Tr::tr("Log in…"), "hiveLogIn"), &Button::clicked, this,
            [this] { openDialog(HiveLoginDialog::Purpose::LogIn); });
    connect(m_login->addButton(Tr::tr("Sign up…"), "hiveSignUp"), &Button::clicked, this,
            [this] { openDialog(HiveLoginDialog::Purpose::SignUp); });
    connect(m_notice->addButton(Tr::tr("Dismiss"), "dismissHiveNotice"), &Button::clicked, m_notice, &Banner::clear);
    connect(&account, &hive::Account::stateChanged, this, &HiveBanners::showState);
    connect(&account, &hive::Account::noticed, this,
            [this](const QString &message) { m_notice->say(Tone::Warning, message); });
    showState();
}

Button *HiveBanners::makeLogOutButton(QWidget *parent)
{
    auto *button = new Button(' ' + Tr::tr("Log out"), "hiveLogOut", "navigation");
    button->setParent(parent);
    button->setThemeIcon("key");
    const auto update = [this, button] {
        button->setVisible(m_account.state() == hive::Account::State::LoggedIn);
        button->setToolTip(plainToolTip(Tr::tr("You are logged in to TensorHive as %1").arg(m_account.name())));
    };
    update();
    connect(&m_account, &hive::Account::stateChanged, button, update);
    connect(button, &Button::clicked, this, &HiveBanners::logOut);
    return button;
}

void HiveBanners::showState()
{
    m_login->say(Tone::Info, m_account.state() == hive::Account::State::LoggedOut
                                 ? Tr::tr("This lab books through TensorHive. Log in there to see and make bookings.")
                                 : QString());
}

void HiveBanners::openDialog(HiveLoginDialog::Purpose purpose)
{
    auto *dialog = new HiveLoginDialog(m_account, purpose, window());
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { m_notice->say(Tone::Warning, dialog->keyringProblem()); });
    dialog->open();
}

void HiveBanners::logOut()
{
    m_account.logOut().then(this, [this](const Result<QString> &problem) {
        m_notice->say(Tone::Warning, problem ? *problem : problem.error().message);
    });
}

} // namespace gpudesk
