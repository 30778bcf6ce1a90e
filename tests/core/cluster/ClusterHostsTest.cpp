#include "core/booking/BookingRules.h"
#include "core/booking/EmbeddedLedger.h"
#include "core/cluster/ClusterLedger.h"
#include "core/inventory/HostPoller.h"
#include "core/watch/GpuStatus.h"
#include "tests/core/remote/SshFixture.h"
#include "tests/testlab/TestCluster.h"

namespace gpudesk {
namespace {

using testing::ElementsAre;

/// The lab of a login node as the app puts it together, a minute after the recordings.
struct ClusterView
{
    ClusterView(const TestLab &servers, const QString &labFile) : client(servers, labFile) {}

    Calendar calendar() { return must(ledger.read(Interval::from(clock.now()))); }

    QStringList statesOn(const QString &host)
    {
        QStringList states;
        for (const GpuStatus &card : gpuStatuses(*client.lab.host(host), hosts.snapshot(host), calendar(), clock.now()))
            states << card.record.name + ' ' + stateCode(card.state);
        return states;
    }

    QStringList bookings()
    {
        QStringList lines;
        const Calendar read = calendar();
        for (const Booking &booking : read.bookings)
            lines << booking.describe(read.gpus, QTimeZone::utc()) + ", " + booking.title;
        return lines;
    }

    TestClient client;
    const Lab filed = client.lab;
    ManualClock clock{at("2026-12-31T10:15")};
    ClusterHosts hosts{client.lab, std::make_unique<HostPoller>(filed, client.shells, clock), client.shells, clock};
    ClusterLedger ledger{std::make_unique<EmbeddedLedger>(client.data.filePath("ledger"), filed, clock, "me"),
                         client.lab, hosts, clock};
};

struct RecordedSlurm : testing::Test
{
    /// The recordings' user is somebody else, whoever runs the tests.
    RecordedSlurm() { slurm.answer("squeue", "tres-alloc", "sed s/nobody/other/ $data/queue.txt"); }

    TestLab servers{3};
    RecordedCluster slurm{servers, Scheduler::Slurm};
};

TEST_F(RecordedSlurm, NodesJoinTheLabWithTheirJobsAndReservations)
{
    servers.setNvidiaSmi("gpu1", "exit 127");
    ClusterView view(servers, loginNodeLab(Scheduler::Slurm));
    const HostSnapshot login = must(view.hosts.refresh("gpu1"));
    ASSERT_EQ(login.state, HostState::Ok) << login.problem.toStdString();
    EXPECT_THAT(view.client.lab.hostNames(), ElementsAre("gpu1", "node1", "node2"));
    const QList<QueuedJob> queue = login.scheduler.value().jobs;
    ASSERT_EQ(queue.size(), 4);
    EXPECT_EQ(queue[0].id + ' ' + queue[0].reason, "10_[1-5%1] Resources");
    EXPECT_EQ(queue[0].gpus, 2);
    EXPECT_EQ(queue[3].gpus, 2);

    EXPECT_THAT(view.statesOn("node1"), ElementsAre("gtx480 in-use", "gtx480 in-use"));
    EXPECT_THAT(view.hosts.snapshot("node2").scheduler.value().reason, Says("new fan"));
    EXPECT_THAT(view.bookings(),
                testing::UnorderedElementsAre("node1, GPU 0, Thu 31 Dec 10:13 – 11:13, Job 5: a b|c=d",
                                              "node1, GPU 1, Thu 31 Dec 10:13 – 11:43, Job 9: two",
                                              "node2, GPU 0, Thu 31 Dec 10:13 – 11:43, Job 9: two",
                                              "node2, GPU 0, Fri 1 Jan 10:13 – 12:13, Reservation course"));
    EXPECT_THAT(outcomeOf(view.client.shells.shellFor(*view.client.lab.host("node1"))),
                Says("only through jobs on gpu1"));

    slurm.answer("squeue", "", "true");
    slurm.answer("scontrol", "show node", R"(sed -E 's/(GresUsed=gpu:\w+):\S+/\1:0(IDX:N\/A)/' $data/nodes.txt)");
    must(view.hosts.refresh("node1"));
    EXPECT_THAT(view.statesOn("node1"), ElementsAre("gtx480 free", "gtx480 free"));
    EXPECT_THAT(view.statesOn("node2"), ElementsAre("a100 closed"));

    slurm.answer("scontrol", "", "echo 'Unable to contact slurm controller' >&2; exit 1");
    EXPECT_THAT(must(view.hosts.refresh("node1")).problem, Says("Unable to contact slurm controller"));
    EXPECT_THAT(view.statesOn("node1"), ElementsAre("gtx480 unknown", "gtx480 unknown"));
}

TEST_F(RecordedSlurm, TheCalendarIsReadOnlyThereAndNowhereElse)
{
    ClusterView view(servers, loginNodeLab(Scheduler::Slurm, "[[hosts]]\nname = 'gpu2'\ngpus = ['H100']"));
    must(view.hosts.refresh("gpu1"));
    const Interval later{view.clock.now() + 72h, view.clock.now() + 73h};
    const Booking onNode{{}, 0, "me", "node1", {0}, later, {}};
    const Booking elsewhere{{}, 0, "me", "gpu2", {0}, later, {}};
    EXPECT_THAT(outcomeOf(await(view.ledger.book(onNode))), Says("closed: node1 cannot be booked: Slurm gives out"));
    const Calendar calendar = view.calendar();
    EXPECT_EQ(BookingRules(view.client.lab, calendar, view.clock.now(), "me").check(onNode).value().code, "closed");
    EXPECT_THAT(outcomeOf(await(view.ledger.release(must(view.ledger.find("node1/5"))))),
                Says("only shows what Slurm"));

    EXPECT_FALSE(must(view.ledger.apply(Batch::of(Change::Action::Book, {elsewhere, onNode}))).isWritten);
    const BatchOutcome some =
        must(view.ledger.apply(Batch::of(Change::Action::Book, {onNode, elsewhere}, Batch::Policy::ThoseThatPass)));
    EXPECT_TRUE(some.isWritten && some.verdicts.at(0).refusal && !some.verdicts.at(1).refusal);
    EXPECT_EQ(view.calendar().bookings.on("gpu2").size(), 1);
}

TEST_F(RecordedSlurm, AListedNodeKeepsItsReadingsOnlyIfTheyCoverItsCards)
{
    servers.setGpus("gpu2", 1);
    ClusterView view(servers, loginNodeLab(Scheduler::Slurm, "[[hosts]]\nname = 'node[1-2]'\nssh = 'gpu[2-3]'"));
    for (const QString host : {"gpu1", "node1", "node2"})
        must(view.hosts.refresh(host));
    EXPECT_EQ(view.client.lab.hosts.size(), 3);
    EXPECT_THAT(view.statesOn("node1"), ElementsAre("gtx480 in-use", "gtx480 in-use"));
    EXPECT_THAT(view.hosts.snapshot("node2").gpus.value(0).name, Says("H100"));
}

TEST_F(RecordedSlurm, ANodeThatAdmitsOnlyJobsIsNoWrongPassword)
{
    const QByteArray denial = "Access denied by pam_slurm_adopt: you have no active jobs on this node";
    for (const QByteArray method : {"publickey", "password", "keyboard-interactive"}) {
        TestLab node;
        node.requireConversation({"password"}, "secret", "keyboard-interactive");
        const QByteArray stack = contentsOf(node.path("pam/sshd"));
        putFile(node.path("pam/sshd"),
                "account optional pam_echo.so " + denial + "\naccount required pam_deny.so\n" + stack);
        node.configureServer("PasswordAuthentication yes\nAuthenticationMethods " + method);
        putFile(servers.path("known_hosts"),
                contentsOf(servers.path("known_hosts")) + contentsOf(node.path("known_hosts")));
        servers.configureSsh("Host node1\nHostName 127.0.0.11\nIdentityFile " + node.path("id").toUtf8() + "\nPort "
                             + QByteArray::number(node.port()));

        ClusterView view(servers, loginNodeLab(Scheduler::Slurm, "[[hosts]]\nname = 'node1'"));
        const ScriptedUser user(view.client, {"secret"});
        must(view.hosts.refresh("gpu1"));
        for (int attempt = 0; attempt < 2; ++attempt)
            EXPECT_THAT(must(view.hosts.refresh("node1")).problem, AllOf(Says(denial), Says("comes from Slurm")))
                << method.data();
        EXPECT_EQ(view.hosts.snapshot("node1").gpus.size(), 2);
        EXPECT_EQ(user.questions.size(), method == "publickey" ? 0 : 1) << method.data();
    }
}

TEST(RecordedGridEngine, NodesJoinTheLabAndAnotherQstatIsAnError)
{
    const TestLab servers;
    const RecordedCluster gridEngine(servers, Scheduler::GridEngine);
    gridEngine.answer("qstat", "-xml", "sed s/nobody/other/ $data/queue.xml");
    ClusterView view(servers, loginNodeLab(Scheduler::GridEngine));
    EXPECT_EQ(must(view.hosts.refresh("gpu1")).scheduler.value().jobs.size(), 5);
    EXPECT_THAT(view.statesOn("localhost"), ElementsAre("GTX480 in-use", "GTX480 in-use"));
    EXPECT_THAT(view.bookings(),
                testing::UnorderedElementsAre("localhost, GPU 0, Thu 31 Dec 10:13 – 11:13, Job 14: one",
                                              "localhost, GPU 1, Thu 31 Dec 10:13 – 10:43, Job 15: wide",
                                              "localhost, GPUs 0–1, Fri 1 Jan 09:57 – 11:57, Reservation 1 course"));

    // Jobs take both cards between the answer of qstat and that of qhost.
    gridEngine.answer("qhost", "", "if [ -e ~/taken ]; then cat; else sed s/0.000000/2.000000/; fi <$data/nodes.xml");
    gridEngine.answer("qstat", "-xml",
                      "if [ -e ~/taken ]; then cat $data/queue.xml; else echo '<job_info/>'; fi; touch ~/taken");
    EXPECT_EQ(must(view.hosts.refresh("localhost")).gpus.size(), 2);

    gridEngine.answer("qstat", "", "echo \"qstat: invalid option -- 'm'\" >&2; exit 2");
    const HostSnapshot login = must(view.hosts.refresh("gpu1"));
    EXPECT_NE(login.state, HostState::Ok);
    EXPECT_THAT(login.problem, AllOf(Says("qstat does not answer as that of Grid Engine"), Says("invalid option")));
}

} // namespace
} // namespace gpudesk
