#pragma once

#include "core/base/Result.h"

#include <QStringList>

namespace gpudesk {

/// Login names from a list as people paste it: a line, a column, addresses from an e-mail, or a table with headings.
struct LoginList
{
    /// A thousand rows of a student register are a tenth of it.
    static constexpr int limitMib = 1;

    QStringList logins; ///< Each once, in the list's order.
    QString column{};   ///< The heading that they stood under, if any.
    int addresses = 0;  ///< How many were e-mail addresses, which give the part before the @.
    int repeats = 0;

    /// What may be a person's name rather than a login is refused with its line, never guessed at.
    static Result<LoginList> parse(const QString &text);
    static Result<LoginList> read(const QString &path);

    /// "24 logins · 3 cut at the @ · 1 repeat dropped"
    QString summary() const;
};

/// "anna, piotr ewa" gives three names, unchecked.
QStringList splitNames(const QString &text);

} // namespace gpudesk
