#include "ui/booking/Reminders.h"
#include "core/booking/EmbeddedLedger.h"
#include "core/demo/Demo.h"
#include "tests/testlab/TestBus.h"

#include <QDBusMessage>
#include <QDBusVirtualObject>
#include <QMutex>

namespace gpudesk {
namespace {

/// The desktop's side. It refuses a call whose arguments are not of the types that the specification gives.
class NotificationService : public QDBusVirtualObject
{
public:
    QString introspect(const QString & /*path*/) const override { return {}; }

    bool handleMessage(const QDBusMessage &message, const QDBusConnection &bus) override
    {
        const QMutexLocker locker(&m_mutex);
        const QString call = message.interface() + '.' + message.member() + '(' + message.signature() + ')';
        const QVariantList arguments = message.arguments();
        if (call == "org.freedesktop.Notifications.GetCapabilities()")
            return bus.send(message.createReply(hasMarkup ? QStringList{"body", "body-markup"} : QStringList{"body"}));
        if (call == "org.freedesktop.Notifications.CloseNotification(u)") {
            m_heard << "close " + arguments[0].toString();
            return bus.send(message.createReply());
        }
        if (call != "org.freedesktop.Notifications.Notify(susssasa{sv}i)")
            return false;
        m_heard << arguments[3].toString() + " | " + arguments[4].toString();
        return bus.send(message.createReply(++m_lastId));
    }

    QStringList take()
    {
        const QMutexLocker locker(&m_mutex);
        return std::exchange(m_heard, {});
    }

    std::atomic<bool> hasMarkup = true;

private:
    QMutex m_mutex;
    QStringList m_heard;
    uint m_lastId = 0;
};

struct Reminding : testing::Test
{
    Reminding()
    {
        desktop.registerVirtualObject("/org/freedesktop/Notifications", &service);
        desktop.registerService("org.freedesktop.Notifications");
        restart();
    }

    ~Reminding() override
    {
        QDBusConnection::disconnectFromBus("desktop");
        QDBusConnection::disconnectFromBus("app");
    }

    void restart()
    {
        reminders = std::make_unique<Reminders>(calendar, hosts, settings, nullptr);
        reminders->start(app);
    }

    Booking book(Seconds from, Seconds until, const QString &title = {})
    {
        return must(ledger.book({{}, 0, {}, "pc1", {0}, {testNow + from, testNow + until}, title}));
    }

    /// What the desktop has been told by then. The bus keeps the order of calls, so a last one of ours ends the wait.
    QStringList heardAfter(Seconds wait)
    {
        clock.advance(wait);
        must(calendar.reload());
        DesktopNotifier last(app);
        (void)await(last.show("last", {}));
        QStringList heard = service.take();
        heard.removeAll("last | ");
        return heard;
    }

    TestBus bus;
    QDBusConnection desktop = QDBusConnection::connectToBus(bus.address(), "desktop");
    QDBusConnection app = QDBusConnection::connectToBus(bus.address(), "app");
    NotificationService service;
    QTemporaryDir data;
    QSettings settings{data.filePath("settings.ini"), QSettings::IniFormat};
    Lab lab = labFrom(R"(timezone = "UTC"
                         hosts = [{name = "pc[1-3]", group = "Room 1", gpus = ["T4"]}])");
    ManualClock clock{testNow};
    DemoHosts hosts{lab, clock, "me"};
    EmbeddedLedger ledger{data.filePath("ledger.sqlite"), lab, clock, "me"};
    LiveCalendar calendar{lab, clock, ledger, hosts};
    std::unique_ptr<Reminders> reminders;
};

TEST_F(Reminding, ComesOnceBeforeTheStartAndOnceBeforeTheEndEvenAcrossARestart)
{
    book(1h, 3h);
    EXPECT_EQ(heardAfter(44min), QStringList());
    EXPECT_EQ(heardAfter(1min), QStringList("Your booking starts at 10:00 | pc1, GPU 0"));
    EXPECT_EQ(heardAfter(1min), QStringList());
    restart();
    EXPECT_EQ(heardAfter(1min), QStringList());
    EXPECT_EQ(heardAfter(2h), QStringList("Your booking ends at 12:00 | pc1, GPU 0"));
    EXPECT_EQ(reminders->text(), "");
}

TEST_F(Reminding, FollowsAMoveAndARelease)
{
    Booking booking = book(10min, 1h);
    EXPECT_THAT(heardAfter(0s), testing::ElementsAre(Says("starts at 09:10")));
    booking.interval.start += 20min;
    booking = must(ledger.change(booking));
    EXPECT_THAT(heardAfter(0s), testing::ElementsAre(Says("close")));
    EXPECT_THAT(heardAfter(20min), testing::ElementsAre(Says("starts at 09:30")));
    clock.advance(15min);
    must(ledger.release(booking));
    EXPECT_THAT(heardAfter(15min), testing::ElementsAre(Says("close")));
}

TEST_F(Reminding, SaysOnlyWhatIsStillAheadAfterASleep)
{
    book(1h, 2h);
    book(3h, 4h);
    EXPECT_THAT(heardAfter(3h + 55min), testing::ElementsAre(Says("ends at 13:00")));
}

TEST_F(Reminding, SaysNothingWhereTheWorkGoesOnOrHasJustBegun)
{
    book(0min, 10min);
    EXPECT_EQ(heardAfter(1min), QStringList());
    book(10min, 2h);
    EXPECT_EQ(heardAfter(8min), QStringList());
}

TEST_F(Reminding, AWholeClassGetsOneAndItsTitleStaysText)
{
    QList<Booking> lesson;
    for (const QString &host : lab.hostNames())
        lesson.append(
            {{}, 0, {}, host, {0}, {testNow + 5min, testNow + 1h}, "<b>R&D", false, Booking::Kind::Class, "s"});
    ASSERT_TRUE(must(ledger.apply(Batch::of(Change::Action::Book, lesson))).isWritten);
    EXPECT_EQ(heardAfter(0s), QStringList("Your class starts at 09:05 | Room 1 · &lt;b&gt;R&amp;D"));
    service.hasMarkup = false;
    EXPECT_EQ(heardAfter(50min), QStringList("Your class ends at 10:00 | Room 1 · <b>R&D"));
}

TEST_F(Reminding, GoesToTheBannerWithoutAServiceAndCanBeTurnedOff)
{
    desktop.unregisterService("org.freedesktop.Notifications");
    book(10min, 1h, "thesis");
    heardAfter(0s);
    EXPECT_TRUE(eventually([&] { return reminders->text() == "Your booking starts at 09:10: pc1, GPU 0 · thesis"; }));
    reminders->findChild<Button *>("stopReminders")->click();
    EXPECT_EQ(reminders->text(), "");

    desktop.registerService("org.freedesktop.Notifications");
    restart();
    EXPECT_EQ(heardAfter(50min), QStringList());
    reminders->switchAction()->toggle();
    EXPECT_THAT(heardAfter(0s), testing::ElementsAre(Says("ends at 10:00")));
}

} // namespace
} // namespace gpudesk
