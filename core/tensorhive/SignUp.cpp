#include "core/tensorhive/SignUp.h"

#include <QRegularExpression>

namespace gpudesk::hive {
namespace {

constexpr qsizetype shortestPassword = 8;
constexpr qsizetype longestEmail = 63;

bool isWhole(const QString &text, const char *pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(QString(pattern))).match(text).hasMatch();
}

Result<> outcomeOfSignUp(const Answer &answer, const QString &name)
{
    if (answer.isSuccess())
        return Done();
    if (answer.status == 403) {
        return Error{"key-missing",
                     Tr::tr("TensorHive could not log in as %1 with its key. Check that this is your login on the "
                            "lab's hosts, and that its line is in ~/.ssh/authorized_keys there.")
                         .arg(name),
                     Error::Kind::Refused};
    }
    if (answer.status == 409)
        return Error{"exists", Tr::tr("TensorHive has a user %1 already. Log in instead.").arg(name),
                     Error::Kind::Refused};
    if (answer.status == 422)
        return Error::badArguments(Tr::tr("TensorHive does not take these details: %1").arg(answer.words()));
    return answer.toError();
}

} // namespace

Reply<QString> signUpKey(Connection &connection)
{
    return connection.send({"GET", "user/authorized_keys_entry"})
        .andThen(&connection, [](const Answer &answer) -> Result<QString> {
            // The user will paste it where a second line, or an option before the key, would do harm.
            const QString line = answer.body.toString();
            if (answer.isSuccess() && isWhole(line, R"(ssh-[a-z0-9]+ [A-Za-z0-9+/=]+( [\w@.:-]+)?)"))
                return line;
            return Answer{answer.status}.toError();
        });
}

QString explainSignUpKey()
{
    return Tr::tr("TensorHive checks who you are by logging in under your name on the first of its hosts. So add this "
                  "line to ~/.ssh/authorized_keys there first; where the lab's hosts share their homes, any host will "
                  "do. The line gives the server a full shell as you. gpudesk does not need it afterwards, so remove "
                  "it again unless you run jobs from TensorHive's own pages.");
}

Result<> checkApplicant(const Applicant &applicant)
{
    if (!isWhole(applicant.name, "[A-Za-z0-9_.-]{3,15}"))
        return Error::badArguments(Tr::tr("TensorHive takes names of 3 to 15 letters, digits, _ . and -."));
    if (!isWhole(applicant.email, R"([^@\s]+@[^@\s]+)") || applicant.email.size() > longestEmail)
        return Error::badArguments(Tr::tr("Give an e-mail address of up to %1 characters.").arg(longestEmail));
    if (applicant.password.size() < shortestPassword)
        return Error::badArguments(
            Tr::tr("TensorHive needs a password of at least %1 characters.").arg(shortestPassword));
    return Done();
}

Reply<> signUp(Connection &connection, const Applicant &applicant)
{
    if (const Result<> checked = checkApplicant(applicant); !checked)
        return checked;
    const QJsonObject body{{"username", applicant.name}, {"email", applicant.email}, {"password", applicant.password}};
    return connection.send({"POST", "user/ssh_signup", body})
        .andThen(&connection, [name = applicant.name](const Answer &answer) { return outcomeOfSignUp(answer, name); });
}

} // namespace gpudesk::hive
