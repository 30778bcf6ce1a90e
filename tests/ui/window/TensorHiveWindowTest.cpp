#include "tests/testlab/TestHive.h"
#include "tests/ui/window/WindowFixture.h"

#include <QAction>
#include <QLineEdit>
#include <QMenu>
#include <QTest>

namespace gpudesk {
namespace {

struct TensorHiveWindow : Window, testing::WithParamInterface<HiveKind>
{
    void SetUp() override
    {
        if (const std::string absence = TestHive::absence(GetParam()); !absence.empty())
            GTEST_SKIP() << absence;
        open(peer.emplace(GetParam(), &clock).labFile().replace("}]", R"(}, {name = "gpu1"}])")
             + "roles.student = {default = true, max_days = 0.125}");
    }

    void logIn(const QString &name, const QString &password)
    {
        find<QLineEdit>("hiveName")->setText(name);
        find<QLineEdit>("hivePassword")->setText(password);
        click("hiveSubmit");
    }

    ManualClock clock{testNow};
    std::optional<TestHive> peer;
};

INSTANTIATE_TEST_SUITE_P(, TensorHiveWindow, testing::Values(HiveKind::Recorded, HiveKind::Real),
                         testing::PrintToStringParamName());

TEST_P(TensorHiveWindow, LogsInShadesBooksAndLogsOut)
{
    EXPECT_THAT(textOf("hosts"), Says("0 of 2 GPUs free")) << "Their bookings are not known yet.";
    click("hiveSignUp");
    EXPECT_TRUE(eventually([this] { return find<QLineEdit>("hiveKey")->text().startsWith("ssh-rsa "); }));
    logIn("newcomer", TestHive::password);
    EXPECT_TRUE(comesToSay("hiveMessage", "passwords differ"));
    click("hiveClose");

    click("hiveLogIn");
    logIn("student", "wrong");
    EXPECT_TRUE(comesToSay("hiveMessage", "does not take that password"));
    EXPECT_TRUE(find<QLineEdit>("hivePassword")->hasSelectedText());
    logIn("student", TestHive::password);
    find("hiveLogOut");
    must(window().whenFilled());
    EXPECT_TRUE(workspace->hosts().snapshot("b").relay);

    click("calendarTab");
    const QImage picture = find<CalendarView>()->viewport()->grab().toImage();
    const auto lightnessAt = [&](int gpu, Seconds time) {
        return picture.pixelColor(place("b", gpu, time)).lightness();
    };
    EXPECT_LT(lightnessAt(1, 5h), lightnessAt(1, 13h));
    EXPECT_LT(lightnessAt(0, 13h), lightnessAt(1, 13h));

    drag(place("b", 1, 4h), place("b", 1, 6h));
    EXPECT_TRUE(comesToSay("calendarMessage", "TensorHive does not permit you GPU 1 of b"));
    drag(place("b", 1, 13h), place("b", 1, 19h));
    EXPECT_TRUE(comesToSay("calendarMessage", "Booked: b, GPU 1"));
    EXPECT_THAT(textOf("calendarMessage"), Says("the lab's rule, which TensorHive does not enforce"));

    for (QMenu *menu : window().findChildren<QMenu *>())
        emit menu->aboutToShow();
    for (const char *name : {"newClass", "newMaintenance", "changeLog"}) {
        const auto *action = window().findChild<QAction *>(name);
        EXPECT_FALSE(action->isEnabled()) << name;
        EXPECT_THAT(action->toolTip(), Says("TensorHive")) << name;
    }

    click("hiveLogOut");
    EXPECT_TRUE(comesToSay("hiveBanner", "Log in there"));
    EXPECT_TRUE(eventually([this] { return !workspace->hosts().snapshot("b").relay; }));
}

} // namespace
} // namespace gpudesk
