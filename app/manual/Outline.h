#pragma once

#include <QStringList>

#include <vector>

namespace gpudesk {

/// A program or one of its commands, as much of its grammar as a manual and a shell need.
struct Outline
{
    /// An option, or an operand, which has no `flags`.
    struct Parameter
    {
        QStringList flags; ///< "-h", "--help"
        QString value;     ///< "FILE". Empty for an option that takes none.
        QString help;
        bool isRequired = false;
        bool repeats = false;

        bool takesPath() const { return value == "FILE" || value == "DIR" || value == "PATH"; }
    };

    QStringList words; ///< As they are typed: "gpudesk", "job", "start".
    QString help;
    QList<Parameter> operands{};
    QList<Parameter> options{}; ///< Its own. Those of the commands above it apply too.
    std::vector<Outline> commands{};
};

} // namespace gpudesk
