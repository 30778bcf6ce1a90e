#pragma once

#include <QString>

namespace gpudesk {

/// What a file that somebody wants to import is, and so who reads it.
enum class ImportKind {
    Bookings, ///< BookingFile, which also says what is wrong with a file of no kind.
    History,  ///< ForeignHistory
    Hosts,    ///< HostsConfig
};

/// By its name and its first bytes. It takes nothing out of a pipe.
ImportKind importKindOf(const QString &path);

} // namespace gpudesk
