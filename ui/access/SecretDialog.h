#pragma once

#include "core/remote/Credentials.h"

class QWidget;

namespace gpudesk {

/// Asks in a dialog, without blocking. Closing it gives no answer.
Reply<SecretAnswer> askForSecret(QWidget *parent, const SecretQuestion &question);

} // namespace gpudesk
