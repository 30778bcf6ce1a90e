#include "app/commands/ServerMeeting.h"

#include "app/commands/Commands.h"
#include "app/terminal/TerminalLogin.h"
#include "core/client/JoinedServer.h"

#include <QJsonArray>

namespace gpudesk {
namespace {

struct ApproveOptions
{
    QString digest;
    bool onlyShows = false;
};

/// The key of the server shows only once that of a jump host is trusted, so there may be several rounds.
Reply<> fetchLabSettlingTrust(JoinedServer &server)
{
    return server.fetchLab().andAlways(&server, [&server](const Result<> &fetched) -> Reply<> {
        const std::optional<UnknownKey> key = server.keyInQuestion();
        if (fetched || !key || !confirmKeys({*key}))
            return fetched;
        const Result<> trusted = server.shells().trust().trust(*key);
        return trusted ? fetchLabSettlingTrust(server) : trusted;
    });
}

QString describeApproval(const JoinedServer &server, const Approval &approval)
{
    return Tr::tr("The lab file from %1 has hosts or commands that you have not approved.").arg(server.name()) + "\n\n"
           + approval.changes() + "\n\n" + Approval::explanation();
}

bool confirmApproval(const JoinedServer &server, const Approval &approval)
{
    return Console::confirm(describeApproval(server, approval) + '\n' + Tr::tr("Do you approve?"));
}

Report reportOnApproval(const JoinedServer &server)
{
    const Approval approval = server.approval();
    return {{{"server", server.name()},
             {"approved", !approval.isPending()},
             {"digest", approval.digest()},
             {"unapproved_hosts", QJsonArray::fromStringList(approval.unapprovedHosts())},
             {"terms", approval.offered().toJson()}},
            approval.isPending() ? describeApproval(server, approval) + '\n'
                                       + Tr::tr("To approve exactly this, add: --digest %1").arg(approval.digest())
                                 : Tr::tr("The lab file from %1 is approved.").arg(server.name())};
}

Reply<Report> approveLabFile(CommandContext &context, const ApproveOptions &options)
{
    JoinedServer *server = context.workspace().server();
    if (!server)
        return Error::badArguments(Tr::tr("Only a server's lab file needs approval. Name the server with --server."));
    const Approval approval = server->approval();
    Report report = reportOnApproval(*server);
    if (!options.digest.isEmpty() && options.digest.trimmed().toLower() != approval.digest()) {
        report.failure =
            Error{"stale", Tr::tr("The lab file is not the one with that digest, so nothing was approved."),
                  Error::Kind::Refused};
        return report;
    }
    if (options.onlyShows || !approval.isPending())
        return report;
    if (options.digest.isEmpty() && !confirmApproval(*server, approval)) {
        report.text = Console::canAsk() ? QString() : report.text;
        report.failure =
            Error{"not-confirmed", Tr::tr("Nothing was approved. Confirm in a terminal, or with --digest.")};
        return report;
    }
    const Result<> approved = server->approve(approval);
    return approved ? Result<Report>(reportOnApproval(*server)) : approved.error();
}

} // namespace

Reply<> meetServer(JoinedServer &server, const CommandLine &line)
{
    attendLogins(server.shells(), line.remember);
    return fetchLabSettlingTrust(server).andAlways(&server, [&server, &line](const Result<> &fetched) -> Result<> {
        if (!fetched && (!server.lab() || server.needsTheUser()))
            return fetched;
        if (!fetched)
            Console::note(Tr::tr("%1 The lab file is that of last time.").arg(fetched.error().message));
        const Approval approval = server.approval();
        const bool approves =
            line.reach == CommandLine::Reach::Hosts && approval.isPending() && confirmApproval(server, approval);
        return approves ? server.approve(approval) : Done();
    });
}

void declareApproveCommand(Grammar &grammar)
{
    const auto approve =
        grammar.declare("approve", approveLabFile, Tr::tr("Review the hosts and commands in your server's lab file"));
    CLI::Option *digest = notEmpty(addText(approve.app, "--digest", "DIGEST", approve.options.digest,
                                           Tr::tr("Approve unasked, if it is as --show gave")));
    addFlag(approve.app, "--show", approve.options.onlyShows, Tr::tr("Only show what awaits approval"))
        ->excludes(digest);
}

} // namespace gpudesk
