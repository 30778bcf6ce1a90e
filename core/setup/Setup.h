#pragma once

#include "core/lab/Lab.h"

#include <QJsonObject>

namespace gpudesk {

/// What one person adds to a lab, as they typed it.
struct Setup
{
    QString labFile{};   ///< An absolute path, or empty for the usual file, or none.
    QStringList hosts{}; ///< Names, ranges, ssh_config aliases or [user@]host[:port].
    QString loginName{};
    QString gateway{};
    QString server{}; ///< As ServerAddress reads it. It takes the place of the lab file's.

    /// Whether gpudesk could start with this.
    Result<> check() const;
    /// The lab with those of `hosts` that it lacks, and with `server`.
    Result<Lab> appliedTo(Lab lab) const;

    bool operator==(const Setup &) const = default;
};

/// The entries in a text that parts them by blanks, lines, commas or semicolons, each once.
QStringList splitHostList(const QString &text);

/// The app's own file of setups, one for each lab file, and which of them opens by itself. Lab files are never written.
class SetupFile
{
public:
    explicit SetupFile(QString path) : m_path(std::move(path)) {}

    bool exists() const;
    Result<QString> chosenLabFile() const;
    Result<Setup> setupOf(const QString &labFile) const;

    // Both leave a file alone that they cannot read, and the rest of one that they can.
    /// Stores only how `setup` differs from `before`, and so keeps what another gpudesk has changed since.
    Result<> save(const Setup &setup, const Setup &before) const;
    Result<> choose(const QString &labFile) const;

private:
    Result<QJsonObject> read() const;
    Result<> change(const std::function<void(QJsonObject &)> &edit) const;

    QString m_path;
};

} // namespace gpudesk
