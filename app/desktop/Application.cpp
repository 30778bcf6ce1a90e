#include "app/desktop/Application.h"

#include "core/base/Tr.h"

#include <QApplication>

#include <cstdio>
#include <cstdlib>

namespace gpudesk {
namespace {

std::function<int()> reportNoDisplay;

/// Qt has no way to ask whether it can open a display, short of the fatal message when it cannot.
void exitOnFatalMessage(QtMsgType type, const QMessageLogContext & /*context*/, const QString & /*message*/)
{
    if (type == QtFatalMsg)
        std::_Exit(reportNoDisplay());
}

/// The offscreen platform remarks on every window feature that it lacks.
void printAllButOffscreenRemarks(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    if (!message.startsWith("This plugin does not support"))
        std::fprintf(stderr, "%s\n", qUtf8Printable(qFormatLogMessage(type, context, message)));
}

} // namespace

std::unique_ptr<QCoreApplication> makeApplication(Graphics graphics, char *programName,
                                                  std::function<int()> onNoDisplay)
{
    static int argc = 1; // Qt keeps references to both.
    static std::array<char *, 2> argv{programName, nullptr};
    QCoreApplication::setApplicationName("gpudesk");
    QCoreApplication::setApplicationVersion(GPUDESK_VERSION);

    std::unique_ptr<QCoreApplication> application;
    if (graphics == Graphics::None) {
        application = std::make_unique<QCoreApplication>(argc, argv.data());
    } else {
        if (graphics == Graphics::Offscreen) {
            qputenv("QT_QPA_PLATFORM", "offscreen");
            qunsetenv("QT_QPA_PLATFORMTHEME"); // GTK's would open the display after all.
            QGuiApplication::setDesktopSettingsAware(false);
        }
        reportNoDisplay = std::move(onNoDisplay);
        qInstallMessageHandler(exitOnFatalMessage);
        application = std::make_unique<QApplication>(argc, argv.data());
        qInstallMessageHandler(graphics == Graphics::Offscreen ? printAllButOffscreenRemarks : nullptr);
    }
    installTranslations(*application);
    return application;
}

} // namespace gpudesk
