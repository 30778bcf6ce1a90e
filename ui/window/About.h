#pragma once

class QWidget;

namespace gpudesk {

void showAbout(QWidget *parent);

} // namespace gpudesk
