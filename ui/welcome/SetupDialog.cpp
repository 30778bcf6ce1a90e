#include "ui/welcome/SetupDialog.h"

#include "core/base/Tr.h"
#include "ui/widgets/FileChoosers.h"

#include <QDir>
#include <QFileInfo>
#include <QFormLayout>

namespace gpudesk {
namespace {

QLayout *withHint(LayoutItem field, const QString &hint)
{
    return makeColumn({field, new Label("caption", hint, Label::Overflow::Wrap)}, 3);
}

void addField(QFormLayout *form, const QString &title, QWidget *field, const char *name, QLayout *content)
{
    auto *label = new QLabel(title);
    label->setBuddy(field);
    label->setContentsMargins(0, 6, 0, 0);
    field->setObjectName(name);
    field->setAccessibleName(QString(title).remove('&')); // Qt looks for a buddy among its siblings only.
    form->addRow(makeFrame("", makeColumn({label, Stretch()}), 0), content);
}

} // namespace

SetupDialog::SetupDialog(SetupFile file, const Setup &setup, const QStringList &sshAliases, QWidget *parent)
    : QDialog(parent), m_file(std::move(file)), m_firstLabFile(setup.labFile)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Set up your lab"));
    setMinimumWidth(640);
    auto *open = new Button(Tr::tr("Open…"), "openLabFile");
    auto *cancel = new Button(Tr::tr("Cancel"), "close");
    auto *store = new Button(Tr::tr("Save and connect"), "save", "primary");
    store->setDefault(true);

    auto *form = new QFormLayout;
    form->setSpacing(14);
    addField(form, Tr::tr("&Server"), m_server, "server",
             withHint(m_server, Tr::tr("If your lab runs gpudesk-server, its host is all that you need.")));
    addField(form, Tr::tr("Lab &file"), m_labFile, "labFile",
             withHint(makeRow({m_labFile, open}),
                      Tr::tr("If your lab hands one out, it brings the hosts and the booking rules.")));
    addField(form, Tr::tr("My &hosts"), m_hosts, "ownHosts", makeHostsRow(sshAliases));
    addField(form, Tr::tr("&Login name"), m_loginName, "loginName",
             withHint(m_loginName, Tr::tr("Your account in the lab. Leave it empty if plain ssh gets you in.")));
    addField(form, Tr::tr("&Gateway"), m_gateway, "gateway",
             withHint(m_gateway, Tr::tr("The host to jump through whenever the others cannot be reached directly, as "
                                        "from home. Leave it empty to use the lab file's.")));
    setLayout(
        makeColumn({new Label("heading", windowTitle()), form, m_problem, makeRow({Stretch(), cancel, store})}, 14));
    layout()->setContentsMargins(dialogMargins);

    connect(open, &Button::clicked, this, &SetupDialog::browse);
    connect(m_labFile, &QLineEdit::editingFinished, this, &SetupDialog::followLabFile);
    connect(m_hosts, &QPlainTextEdit::textChanged, this, &SetupDialog::judge);
    connect(m_aliases, &QListWidget::itemChanged, this, &SetupDialog::toggleAlias);
    connect(cancel, &Button::clicked, this, &QDialog::reject);
    connect(store, &Button::clicked, this, &SetupDialog::save);
    m_shown = setup;
    fillIn(setup);
    m_hosts->setFocus();
}

Setup SetupDialog::setup() const
{
    QString path = m_labFile->text().trimmed();
    if (path.startsWith("~/"))
        path.replace(0, 1, QDir::homePath());
    return {path.isEmpty() ? path : QFileInfo(path).absoluteFilePath(), splitHostList(m_hosts->toPlainText()),
            m_loginName->text().trimmed(), m_gateway->text().trimmed(), m_server->text().trimmed()};
}

QLayout *SetupDialog::makeHostsRow(const QStringList &sshAliases)
{
    m_hosts->setPlaceholderText("gpu1.example.edu\ndes[01-18].example.edu\nme@server:2222");
    m_hosts->setTabChangesFocus(true);
    m_aliases->setObjectName("sshAliases");
    m_aliases->setSpacing(2);
    m_aliases->setAccessibleName(Tr::tr("Hosts of your SSH configuration"));
    for (const QString &alias : sshAliases)
        (new QListWidgetItem(alias, m_aliases))->setCheckState(Qt::Unchecked);

    constexpr int fiveLines = 124;
    m_hosts->setFixedHeight(fiveLines);
    m_aliases->setFixedSize(200, fiveLines);
    QFrame *picker = makeFrame("", withHint(m_aliases, Tr::tr("Or pick from your ssh_config")), 0);
    picker->setFixedWidth(m_aliases->width());
    if (sshAliases.isEmpty())
        picker->hide();
    return makeRow({makeColumn({m_hosts, m_count}, 3), picker});
}

void SetupDialog::fillIn(const Setup &setup)
{
    m_labFile->setText(setup.labFile);
    m_hosts->setPlainText(setup.hosts.join('\n'));
    m_loginName->setText(setup.loginName);
    m_gateway->setText(setup.gateway);
    m_server->setText(setup.server);
}

void SetupDialog::browse()
{
    QFileDialog *chooser = makeFileChooser(this, Tr::tr("Open a lab file"), QFileDialog::ExistingFile, setup().labFile,
                                           Tr::tr("Lab files (*.toml);;All files (*)"));
    connect(chooser, &QFileDialog::fileSelected, this, [this](const QString &path) {
        m_labFile->setText(path);
        followLabFile();
    });
    chooser->open();
}

/// Each lab has a setup of its own, which replaces the fields that have not been typed in.
void SetupDialog::followLabFile()
{
    Setup typed = setup();
    const Result<Setup> stored = m_file.setupOf(typed.labFile);
    if (!stored || typed.labFile == m_shown.labFile)
        return;
    const auto follow = [&](auto field) {
        typed.*field = typed.*field == m_shown.*field ? (*stored).*field : typed.*field;
    };
    follow(&Setup::hosts);
    follow(&Setup::loginName);
    follow(&Setup::gateway);
    follow(&Setup::server);
    fillIn(typed);
    m_shown = *stored;
}

void SetupDialog::toggleAlias(const QListWidgetItem *item)
{
    QStringList hosts = setup().hosts;
    const bool isWanted = item->checkState() == Qt::Checked;
    if (isWanted == hosts.contains(item->text()))
        return;
    if (isWanted)
        hosts << item->text();
    else
        hosts.removeAll(item->text());
    m_hosts->setPlainText(hosts.join('\n'));
}

void SetupDialog::judge()
{
    const Setup typed = setup();
    for (int row = 0; row < m_aliases->count(); ++row) {
        QListWidgetItem *item = m_aliases->item(row);
        item->setCheckState(typed.hosts.contains(item->text()) ? Qt::Checked : Qt::Unchecked);
    }
    const Result<Lab> lab = typed.appliedTo({});
    m_count->setText(lab && !lab->hosts.isEmpty() ? Tr::tr("%n host(s)", nullptr, static_cast<int>(lab->hosts.size()))
                                                  : Tr::tr("Names or ranges, one a line"));
    m_problem->clear();
}

void SetupDialog::save()
{
    followLabFile();
    const Setup typed = setup();
    Result<> outcome = typed.check();
    if (outcome)
        outcome = m_file.save(typed, m_shown);
    if (outcome && typed.labFile != m_firstLabFile)
        outcome = m_file.choose(typed.labFile);
    if (outcome)
        return accept();
    m_problem->sayAbridged(Tone::Bad, outcome.error().message);
    resize(width(), std::max(height(), heightForWidth(width()))); // Or the message takes its room from the hosts.
}

} // namespace gpudesk

#include "moc_SetupDialog.cpp"
