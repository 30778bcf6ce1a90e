#include "app/server/ServerOptions.h"

#include "core/base/Tr.h"

namespace gpudesk {

Result<LabFile> ServerOptions::readLabFile() const
{
    Result<LabFile> file = LabFile::read(labFile);
    if (!file)
        return file;
    if (file->mailMistake)
        return *file->mailMistake;
    if (file->sharedText.trimmed().isEmpty()) { // As it is for a moment while some editors save it.
        return Error::badFile(Tr::tr("%1 describes no lab. Give it a [[hosts]] entry for each host.").arg(labFile));
    }
    if (file->lab.tensorHive) {
        file->warnings << Tr::tr(R"(%1: The server keeps the bookings itself and ignores "tensorhive". Desktops that )"
                                 R"(read this file go on booking in TensorHive.)")
                              .arg(labFile);
    }
    file->lab.tensorHive.reset();
    file->lab.server.reset();
    return file;
}

} // namespace gpudesk
