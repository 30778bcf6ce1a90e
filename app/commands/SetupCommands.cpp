#include "app/commands/Commands.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/doctor/Doctor.h"
#include "core/tensorhive/Server.h"

#include <QFileInfo>

namespace gpudesk {
namespace {

Report reportOnCheckup(const Checkup &checkup)
{
    QList<QStringList> rows{Tr::tr("STEP|RESULT|DETAIL").split('|')};
    for (const Checkup::Finding &finding : checkup.findings)
        rows.append({finding.title(), finding.verdictTitle(), finding.detail});
    const QString route = checkup.route.isEmpty() ? QString() : Tr::tr("Route: %1").arg(checkup.route) + "\n\n";
    return {checkup.toJson(), route + formatTable(rows), checkup.failure()};
}

Report reportOnSetup(const Setup &setup)
{
    const auto orNone = [](const QString &text) { return text.isEmpty() ? unknownMark() : text; };
    return {{{"lab_file", json::orNull(setup.labFile)},
             {"hosts", QJsonArray::fromStringList(setup.hosts)},
             {"login", json::orNull(setup.loginName)},
             {"gateway", json::orNull(setup.gateway)},
             {"server", json::orNull(setup.server)}},
            formatTable({{Tr::tr("Server"), orNone(setup.server)},
                         {Tr::tr("Lab file"), orNone(setup.labFile)},
                         {Tr::tr("My hosts"), orNone(setup.hosts.join(' '))},
                         {Tr::tr("Login name"), orNone(setup.loginName)},
                         {Tr::tr("Gateway"), orNone(setup.gateway)}})};
}

Result<Setup> changedSetup(Setup setup, const SetupArguments &changes)
{
    for (const QString &entry : splitHostList(changes.removed.join(' '))) {
        if (!setup.hosts.removeOne(entry)) {
            return Error::badArguments(
                Tr::tr("\"%1\" is not among your own hosts. Name one as `gpudesk setup` lists it.")
                    .arg(printable(entry)));
        }
    }
    setup.hosts = splitHostList(QStringList(setup.hosts + changes.added).join(' '));
    setup.loginName = changes.loginName.value_or(setup.loginName).trimmed();
    setup.gateway = changes.gateway.value_or(setup.gateway).trimmed();
    setup.server = changes.server.value_or(setup.server).trimmed();
    const Result<> checked = setup.check();
    return checked ? Result<Setup>(setup) : checked.error();
}

Reply<Report> checkKnownHost(CommandContext &context, const Arguments &arguments)
{
    const Result<LabHost> host = context.workspace().isDemo()
                                     ? Error::badArguments(Tr::tr("The demo contacts no host."))
                                     : context.lab().requireHost(arguments.operands.first());
    if (!host)
        return host.error();
    const Reply<HostSnapshot> reading =
        context.visit({host->name}).andThen(&context, [](const QList<HostSnapshot> &all) -> Result<HostSnapshot> {
            return all.first();
        });
    auto *doctor = new Doctor(context.workspace().runner(), *host, reading, &context);
    QObject::connect(doctor, &Doctor::progressed, &context, &Console::note);
    return doctor->outcome().andThen(&context,
                                     [](const Checkup &checkup) -> Result<Report> { return reportOnCheckup(checkup); });
}

Reply<Report> checkHost(CommandContext &context, const Arguments &arguments)
{
    return context.meetClusters().andThen(&context, [&](Done) { return checkKnownHost(context, arguments); });
}

Reply<Report> setUpLab(CommandContext &context, const Arguments &arguments)
{
    const SetupFile &file = context.workspace().setupFile();
    const Arguments::Text &opened = arguments.setup.labFile;
    const QString labFile = !opened             ? context.workspace().setup().labFile
                            : opened->isEmpty() ? QString()
                                                : QFileInfo(*opened).absoluteFilePath();
    const Result<Setup> stored = file.setupOf(labFile);
    const Result<Setup> setup = stored ? changedSetup(*stored, arguments.setup) : stored;
    if (!setup)
        return setup.error();
    Result<> saved = *setup == *stored ? Done() : file.save(*setup, *stored);
    if (saved && opened)
        saved = file.choose(labFile);
    return saved ? Result<Report>(reportOnSetup(*setup)) : saved.error();
}

Reply<Report> forgetSecrets(CommandContext &context, const Arguments &)
{
    Credentials &credentials = context.workspace().shells().credentials();
    hive::Server *server = context.workspace().tensorHive();
    const bool hadAny = credentials.hasRemembered() || (server && server->account().kept().hasSecrets());
    const auto forgetTensorHives = [server](Done) { return server ? server->account().kept().forget() : Done(); };
    return credentials.forget()
        .andThen(&context, forgetTensorHives)
        .andThen(&context, [hadAny](Done) -> Result<Report> {
            return Report{{{"forgotten", hadAny}},
                          hadAny ? Tr::tr("Your passwords and passphrases are gone from the keyring.")
                                 : Tr::tr("Nothing was remembered.")};
        });
}

} // namespace

void declareSetupCommands(Grammar &grammar)
{
    Arguments &arguments = grammar.arguments();
    SetupArguments &changes = arguments.setup;
    CLI::App *setup =
        grammar.addCommand("setup", setUpLab, Tr::tr("Show or change your server, hosts, login name and gateway"));
    addText(setup, "--server", "HOST", changes.server, Tr::tr("Use this gpudesk-server from now on; \"\" for none"));
    addText(setup, "--open", "FILE", changes.labFile, Tr::tr("Use this lab file from now on; \"\" for none"));
    addTexts(setup, "--add", "HOSTS", changes.added, Tr::tr("Names, ranges, ssh_config aliases or user@host:port"))
        ->allow_extra_args();
    addTexts(setup, "--remove", "HOSTS", changes.removed, Tr::tr("As they were added"))->allow_extra_args();
    addText(setup, "--login", "NAME", changes.loginName, Tr::tr("Your account in the lab"));
    addText(setup, "--gateway", "HOST", changes.gateway,
            Tr::tr("To jump through when hosts cannot be reached directly"));
    addOperand(grammar.addCommand("doctor", checkHost, Tr::tr("Check a host step by step")), "HOST", arguments.operands,
               Tr::tr("As `status` names it"))
        ->required();
    grammar.addCommand("forget", forgetSecrets, Tr::tr("Remove your remembered passwords from the keyring"));
}

} // namespace gpudesk
