#pragma once

#include "core/tensorhive/Connection.h"

/// Making one's own account. The server takes an SSH login with its own key as proof of who is asking.
namespace gpudesk::hive {

struct Applicant
{
    QString name; ///< Their login on the lab's hosts.
    QString email;
    QString password;
};

/// The server's public key, as a line for authorized_keys.
Reply<QString> signUpKey(Connection &connection);
/// What to do with that line, and what it allows.
QString explainSignUpKey();

/// The server's limits, which it tells only after it has logged in as the applicant.
Result<> checkApplicant(const Applicant &applicant);
Reply<> signUp(Connection &connection, const Applicant &applicant);

} // namespace gpudesk::hive
