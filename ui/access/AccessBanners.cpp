#include "ui/access/AccessBanners.h"

#include "ui/access/KeyReviewDialog.h"
#include "ui/access/SecretDialog.h"

namespace gpudesk {
namespace {

/// The hosts of a room report within moments of each other.
constexpr std::chrono::milliseconds stocktakingDelay = 100ms;

bool lackedSecret(const QString &, const ConnectionFailure &failure)
{
    return failure.lackedSecret;
}

bool failedToLogIn(const QString &, const ConnectionFailure &failure)
{
    return failure.step == ConnectionStep::Login;
}

bool hasUnknownKey(const QString &, const ConnectionFailure &failure)
{
    return failure.unknownKey.has_value();
}

bool hasNews(const QStringList &hosts, const QStringList &dismissed)
{
    return std::ranges::any_of(hosts, [&](const QString &host) { return !dismissed.contains(host); });
}

} // namespace

AccessBanners::AccessBanners(const Lab &lab, LabShells &shells, HostSource &hosts)
    : m_lab(lab), m_shells(shells), m_hosts(hosts), m_keys(new Banner("keysBanner", this)),
      m_logins(new Banner("loginsBanner", this)), m_notices(new Banner("accessNotices", this))
{
    setLayout(makeColumn({m_keys, m_logins, m_notices}, 0));
    m_stocktaking.setSingleShot(true);
    m_stocktaking.setInterval(stocktakingDelay);
    connect(&m_stocktaking, &QTimer::timeout, this, &AccessBanners::takeStock);
    connect(&shells, &LabShells::reported, &m_stocktaking, qOverload<>(&QTimer::start));

    connect(m_keys->addButton(Tr::tr("Review keys…"), "reviewKeys"), &Button::clicked, this,
            &AccessBanners::reviewKeys);
    connect(m_keys->addButton(Tr::tr("Dismiss"), "dismissKeys"), &Button::clicked, this, [this] {
        m_dismissedKeys = hostsWhere(hasUnknownKey);
        m_keys->clear();
    });
    connect(m_logins->addButton(Tr::tr("Log in…"), "logInAgain"), &Button::clicked, this, [this] {
        m_logins->clear();
        retry(hostsWhere(failedToLogIn));
    });
    connect(m_logins->addButton(Tr::tr("Dismiss"), "dismissLogins"), &Button::clicked, this, [this] {
        m_dismissedLogins = hostsWhere(lackedSecret);
        m_logins->clear();
    });
    connect(m_notices->addButton(Tr::tr("Dismiss"), "dismissAccessNotices"), &Button::clicked, m_notices,
            &Banner::clear);
    connect(&shells, &LabShells::noticed, this, [this](const QString &message) {
        m_notices->sayAbridged(Tone::Warning, QString(message + '\n' + m_notices->text()).trimmed());
    });

    Credentials &credentials = shells.credentials();
    credentials.setPrompter([this](const SecretQuestion &question) { return askForSecret(window(), question); });
    connect(&credentials, &Credentials::typedSecretAccepted, this, [this] { retry(hostsWhere(lackedSecret)); });
}

AccessBanners::~AccessBanners()
{
    m_shells.credentials().setPrompter({});
}

Button *AccessBanners::makeForgetButton(QWidget *parent)
{
    auto *button = new Button(' ' + Tr::tr("Forget logins"), "forgetSecrets", "navigation");
    button->setParent(parent);
    button->setThemeIcon("key");
    const auto update = [this, button] { button->setVisible(m_shells.credentials().hasRemembered()); };
    update();
    connect(&m_shells.credentials(), &Credentials::rememberedChanged, button, update);
    connect(button, &Button::clicked, this, [this] {
        askToConfirm(window(), Tr::tr("Forget your passwords and passphrases?"),
                     Tr::tr("They are removed from your keyring. Open connections stay."), Tr::tr("Forget them"),
                     [this] { forgetSecrets(); });
    });
    return button;
}

void AccessBanners::takeStock()
{
    // The key that a host waits for may have been trusted for another's sake, as a jump host's is.
    const HostTrust &trust = m_shells.trust();
    retry(hostsWhere([&](const QString &host, const ConnectionFailure &failure) {
        return failure.unknownKey && !trust.question(host);
    }));

    const QStringList untrusted = hostsWhere(hasUnknownKey);
    const auto keys = static_cast<int>(trust.questions(untrusted).size());
    const bool saysKeys = keys > 0 && hasNews(untrusted, m_dismissedKeys);
    m_keys->say(Tone::Info,
                saysKeys ? Tr::tr("gpudesk has not seen the key of %n machine(s) before.", nullptr, keys) : QString());

    const QStringList waiting = hostsWhere(lackedSecret);
    m_logins->say(Tone::Info,
                  hasNews(waiting, m_dismissedLogins)
                      ? Tr::tr("%n host(s) cannot be read until you log in.", nullptr, static_cast<int>(waiting.size()))
                      : QString());
}

void AccessBanners::reviewKeys()
{
    auto *dialog = new KeyReviewDialog(m_shells.trust(), m_shells.trust().questions(m_lab.hostNames()), window());
    connect(dialog, &QDialog::finished, this, &AccessBanners::takeStock);
    dialog->open();
}

void AccessBanners::forgetSecrets()
{
    m_shells.credentials().forget().then(this, [this](const Result<> &forgotten) {
        if (!forgotten)
            m_notices->say(Tone::Bad, forgotten.error().message);
    });
}

QStringList AccessBanners::hostsWhere(const FailureTest &test) const
{
    QStringList hosts = m_lab.hostNames();
    hosts.removeIf([&](const QString &host) {
        const std::optional<ConnectionReport> report = m_shells.lastReport(host);
        return !report || !report->failure || !test(host, *report->failure);
    });
    return hosts;
}

void AccessBanners::retry(const QStringList &hosts)
{
    for (const QString &host : hosts)
        m_hosts.firsthand().refresh(host);
}

} // namespace gpudesk

#include "moc_AccessBanners.cpp"
