#include "core/bench/RunnerWords.h"
#include "core/base/Language.h"
#include "tests/testlab/Testing.h"

#include <QLocale>

namespace gpudesk {
namespace {

QString runnerSaysIn(Language language, const QString &text)
{
    const QLocale usual;
    setLanguage(language);
    QString said = translatedFromRunner(text);
    setLanguage(Language::English);
    QLocale::setDefault(usual);
    return said;
}

TEST(RunnerWords, AreTranslatedWithTheirFiguresAndNames)
{
    const std::pair<QString, QString> cases[] = {
        {"The naive version is too slow above size 512 on a processor.",
         "Wersja naive jest na procesorze za wolna powyżej rozmiaru 512."},
        {"This size needs 1.5 GiB of memory on the device, which has 900 MiB free.",
         "Ten rozmiar wymaga 1,5 GiB pamięci urządzenia, a wolne jest 900 MiB."},
        {"Other programs took 37 % of the processor.", "Inne programy zajęły 37 % procesora."},
        {"Row 3, column 7 is -0.25 but should be 1.5e-07.", "Wiersz 3, kolumna 7: jest -0,25, a powinno być 1,5e-07."},
        {"%2 v1.5.cl has no kernel scale.", "Plik %2 v1.5.cl nie zawiera kernela scale."},
        {"No device is left to run on. The driver did not list its devices. It crashed: Aborted.",
         "Nie zostało żadne urządzenie do pomiaru. Sterownik nie podał swoich urządzeń. Wystąpiła awaria: Aborted."},
        {"OpenCL could not compile my.cl:\nBin 3\n", "OpenCL nie może skompilować my.cl:\nBin 3\n"},
    };
    for (const auto &[english, polish] : cases) {
        EXPECT_EQ(runnerSaysIn(Language::Polish, english), polish);
        EXPECT_EQ(runnerSaysIn(Language::English, english), english);
    }
}

TEST(RunnerWords, StayAsTheyAreWhenUnknownOrEndless)
{
    for (const QString &text : {QString(), QString("A newer runner says 1.5 things."),
                                QString("No device is left to run on. ").repeated(9999)})
        EXPECT_EQ(runnerSaysIn(Language::Polish, text), text);
}

} // namespace
} // namespace gpudesk
