#include "core/base/Tr.h"

#include <QApplication>
#include <QLocale>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <csignal>

/// Tests see nothing of the user's: no display, locale, agent, keyring, lab or stored state.
int main(int argc, char **argv)
{
    testing::InitGoogleMock(&argc, argv);
    std::signal(SIGPIPE, SIG_IGN);

    const QTemporaryDir home;
    for (const char *name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "TMUX_TMPDIR", "SCREENDIR"})
        qputenv(name, home.path().toLocal8Bit());
    for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "SSH_AUTH_SOCK", "QT_QPA_PLATFORMTHEME", "LANGUAGE"})
        qunsetenv(name);
    qputenv("GPUDESK_SYSTEM_LAB", "/nonexistent");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=/nonexistent");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QLocale::setDefault(QLocale("en_US"));

    // Without these, a program under the address sanitizer refuses the libraries that some tests preload.
    qputenv("ASAN_OPTIONS", "verify_asan_link_order=0:" + qgetenv("ASAN_OPTIONS"));
    qputenv("NSS_WRAPPER_DISABLE_DEEPBIND", "1");

    QApplication application(argc, argv);
    gpudesk::installTranslations(application);
    return RUN_ALL_TESTS();
}
