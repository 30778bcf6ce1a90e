#pragma once

#include <QStringList>

namespace gpudesk::hive {

/// The names of one server's hosts between runs, since it tells them only after a login.
class KeptHosts
{
public:
    explicit KeptHosts(QString path) : m_path(std::move(path)) {}

    /// Empty where none are kept, or a newer gpudesk has kept them.
    QStringList load() const;
    /// A failure costs no more than a login, so it is not reported.
    void save(const QStringList &hostnames) const;

private:
    QString m_path;
};

} // namespace gpudesk::hive
