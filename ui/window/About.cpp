#include "ui/window/About.h"

#include "core/base/Tr.h"

#include <QIcon>
#include <QMessageBox>

namespace gpudesk {

void showAbout(QWidget *parent)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("About gpudesk"), "gpudesk " GPUDESK_VERSION,
                                QMessageBox::Close, parent);
    box->setObjectName("about");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setIconPixmap(QIcon(":/icons/gpudesk.svg").pixmap(48));
    box->setInformativeText(
        Tr::tr("See, book and benchmark a lab's GPUs.") + "\n\n"
        + Tr::tr("The Polish text was translated by a language model, and no person has reviewed it.") + "\n\n"
        + Tr::tr("It is free software under the GNU GPL, version 3 or later.") + ' '
        + Tr::tr("It runs on Qt %1.").arg(qVersion()));
    box->open();
}

} // namespace gpudesk
