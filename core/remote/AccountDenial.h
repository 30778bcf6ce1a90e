#pragma once

#include <QString>

namespace gpudesk {

/// The lines in which a host says that it has let the user prove who they are, and still keeps them out, as a cluster's
/// node does to those who have no job on it. Empty if `said` has none.
QString accountDenialIn(const QString &said);

} // namespace gpudesk
