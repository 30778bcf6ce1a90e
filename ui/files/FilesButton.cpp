#include "ui/files/FilesButton.h"

#include "ui/files/FilesDialog.h"
#include "ui/hosts/HostDetail.h"

namespace gpudesk {

void addFilesButton(HostDetail &page, LabShells &shells)
{
    // Not modal: a long transfer goes on while the user works in the window.
    QObject::connect(page.addButton(Tr::tr("Files"), "showFiles"), &Button::clicked, &page,
                     [&page, &shells] { (new FilesDialog(shells, page.host(), page.window()))->show(); });
}

} // namespace gpudesk
