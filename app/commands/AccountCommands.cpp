#include "app/commands/Commands.h"

#include "app/terminal/TerminalLogin.h"
#include "core/tensorhive/Server.h"
#include "core/tensorhive/SignUp.h"

namespace gpudesk {
namespace {

struct AccountOptions
{
    std::optional<QString> name;
    std::optional<QString> email;
    bool readsPassword = false;
};

Error noTensorHive()
{
    return Error::badArguments(Tr::tr("This lab does not book through TensorHive, so there is no account to use. A lab "
                                      "file names the server under [bookings]."));
}

Reply<SecretAnswer> passwordFor(CommandContext &context, const AccountOptions &options, const SecretQuestion &question)
{
    if (!options.readsPassword) {
        if (const Prompter ask = terminalPrompter(context.remembers(), &context))
            return ask(question);
        return Error::badArguments(Tr::tr("There is no terminal to ask for the password in. Use --password-stdin."));
    }
    const Result<QString> line = Console::readLine();
    if (!line)
        return line.error();
    if (line->isEmpty())
        return Error::badArguments(Tr::tr("Standard input holds no password."));
    Console::note(question.explanation);
    return SecretAnswer{*line, context.remembers()};
}

Report reportOnLogin(const hive::Site &site, const QString &keyringProblem, bool keepsPassword)
{
    if (!site.strangers.isEmpty())
        Console::note(Tr::tr("TensorHive also has hosts that the lab file lacks: %1.").arg(site.strangers.join(", ")));
    if (!site.permitsAnything)
        Console::note(Tr::tr("TensorHive permits you no GPU yet. Ask its administrator for a permission."));
    Report report{{{"user", site.caller.name}, {"admin", site.caller.isAdmin}, {"kept", keyringProblem.isEmpty()}}, {}};
    if (!keyringProblem.isEmpty()) {
        report.failure = Error{
            "keyring",
            Tr::tr("The password is right. %1 Each command will ask for it in the terminal.").arg(keyringProblem)};
    } else if (keepsPassword) {
        report.text = Tr::tr("Logged in as %1. The password is in your keyring.").arg(site.caller.name);
    } else {
        report.text = Tr::tr("Logged in as %1, for as long as TensorHive allows: usually a day. --remember keeps you "
                             "logged in.")
                          .arg(site.caller.name);
    }
    return report;
}

Reply<Report> logInWith(CommandContext &context, const QString &name, const SecretAnswer &password)
{
    hive::Server &server = *context.workspace().tensorHive();
    return server.account().logIn(name, password).andThen(&context, [&, password](const QString &problem) {
        return server.site(0s).andThen(
            &context, [=](const hive::Site &site) { return Result(reportOnLogin(site, problem, password.remember)); });
    });
}

Reply<Report> logIn(CommandContext &context, const AccountOptions &options)
{
    hive::Server *server = context.workspace().tensorHive();
    if (!server)
        return noTensorHive();
    const QString name = options.name.value_or(server->account().name());
    return passwordFor(context, options, server->account().passwordQuestion(name))
        .andThen(&context, std::bind_front(logInWith, std::ref(context), name));
}

Reply<Report> logOut(CommandContext &context, const Arguments &)
{
    hive::Server *server = context.workspace().tensorHive();
    if (!server)
        return noTensorHive();
    const bool wasLoggedIn = server->account().kept().hasSecrets();
    return server->account().logOut().andThen(&context, [wasLoggedIn](const QString &problem) -> Result<Report> {
        Console::note(problem);
        return Report{{{"logged_out", wasLoggedIn}},
                      wasLoggedIn ? Tr::tr("You are logged out of TensorHive.") : Tr::tr("You were not logged in.")};
    });
}

Reply<Report> showSignUpKey(CommandContext &context, hive::Connection &connection, const QString &name)
{
    return hive::signUpKey(connection).andThen(&context, [name](const QString &line) -> Result<Report> {
        const QString next = Tr::tr("Then run: gpudesk signup %1 --email ADDRESS").arg(name);
        return Report{{{"key", line}}, QStringList{hive::explainSignUpKey(), line, next}.join("\n\n")};
    });
}

/// A password that is typed blind is typed twice, since the server lets nobody change their own.
Reply<SecretAnswer> newPasswordFor(CommandContext &context, const AccountOptions &options, SecretQuestion question)
{
    question.prompt = Tr::tr("Choose a password for TensorHive:");
    Reply<SecretAnswer> chosen = passwordFor(context, options, question);
    if (options.readsPassword)
        return chosen;
    return chosen.andThen(&context, [&](const SecretAnswer &first) {
        return passwordFor(context, options, {SecretQuestion::Kind::Password, {}, {}, Tr::tr("Once more:")})
            .andThen(&context, [first](const SecretAnswer &second) -> Result<SecretAnswer> {
                if (first.text != second.text)
                    return Error::badArguments(Tr::tr("The two passwords differ."));
                return first;
            });
    });
}

Reply<Report> signUp(CommandContext &context, const AccountOptions &options)
{
    hive::Server *server = context.workspace().tensorHive();
    if (!server)
        return noTensorHive();
    hive::Account &account = server->account();
    const QString name = options.name.value_or(account.name());
    if (!options.email)
        return showSignUpKey(context, account.connection(), name);

    const auto conclude = [name](Report report) -> Result<Report> {
        Console::note(Tr::tr("TensorHive has made the account %1.").arg(name));
        if (report.failure) // The keyring's, which leaves the account as good.
            Console::note(std::exchange(report.failure, {})->message);
        return report;
    };
    return newPasswordFor(context, options, account.passwordQuestion(name))
        .andThen(&context, [&, name, conclude](const SecretAnswer &password) {
            return hive::signUp(account.connection(), {name, *options.email, password.text})
                .andThen(&context, [&context, name, password](Done) { return logInWith(context, name, password); })
                .andThen(&context, conclude);
        });
}

void addAccountOptions(CLI::App *command, AccountOptions &options)
{
    notEmpty(
        addText(command, "NAME", "", options.name, Tr::tr("Default: the last one used, or your login on the hosts")));
    addFlag(command, "--password-stdin", options.readsPassword, Tr::tr("Read the password from standard input"));
}

} // namespace

void declareAccountCommands(Grammar &grammar)
{
    const auto login = grammar.declare("login", logIn, Tr::tr("Log in to the lab's TensorHive"));
    addAccountOptions(login.app, login.options);
    grammar.addCommand("logout", logOut, Tr::tr("Log out of it, and remove that login from your keyring"));
    const auto signup = grammar.declare("signup", signUp, Tr::tr("Make yourself an account there"));
    addAccountOptions(signup.app, signup.options);
    addText(signup.app, "--email", "ADDRESS", signup.options.email,
            Tr::tr("Without it, only the first step is explained"));
}

} // namespace gpudesk
