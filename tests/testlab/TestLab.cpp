#include "tests/testlab/TestLab.h"

#include "core/base/Files.h"

#include <QDir>
#include <QRegularExpression>
#include <QTcpServer>

#include <crypt.h>
#include <grp.h>
#include <pwd.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

namespace gpudesk {
namespace {

/// An sshd that runs as root would need a system account and a folder in /run.
constexpr uid_t nobody = 65534;

QString addressOf(int hostNumber)
{
    return QString("127.0.0.%1").arg(10 + hostNumber);
}

QMultiHash<qint64, pid_t> processesByParent()
{
    static const QRegularExpression parent(R"(\nPPid:\t(\d+))");
    QMultiHash<qint64, pid_t> children;
    for (const QString &pid : QDir("/proc").entryList({"[0-9]*"})) {
        if (const Result<QByteArray> status = readFile("/proc/" + pid + "/status", 1))
            children.insert(parent.match(QString(*status)).captured(1).toLongLong(), pid.toInt());
    }
    return children;
}

/// The replayed tools list our own pids. Where the tests run in a container, the hosts must not notice it.
void passForMachine(const QString &binFolder)
{
    const QByteArray firstNamespace = "pid:[4026531836]";
    if (!QFile::symLinkTarget("/proc/self/ns/pid").endsWith(firstNamespace)) {
        putFile(binFolder + "/readlink",
                "#!/bin/sh\n[ \"$1\" = /proc/self/ns/pid ] || exec /bin/readlink \"$@\"\necho '" + firstNamespace
                    + "'\n");
    }
}

} // namespace

TestLab::TestLab(int hostCount, const QString &loginShell)
    : m_folder("/tmp/gpudesk-lab-XXXXXX"), m_uid(geteuid() == 0 ? nobody : geteuid()),
      m_gid(geteuid() == 0 ? nobody : getegid()), m_port(unusedPort())
{
    const passwd *account = getpwuid(m_uid);
    m_login = account ? QString(account->pw_name) : QString::number(m_uid);
    for (const QString key : {"id", "host_ed25519"})
        runTool("ssh-keygen", {"-q", "-t", "ed25519", "-N", "", "-f", path(key)});
    runTool("ssh-keygen", {"-q", "-t", "rsa", "-b", "2048", "-N", "", "-f", path("host_rsa")});
    writeConfiguration(hostCount, loginShell);
    startServer();
}

TestLab::~TestLab()
{
    stopServer();
}

QByteArray TestLab::hostKey(const QString &type) const
{
    return contentsOf(path("host_" + type + ".pub")).split(' ').mid(0, 2).join(' ');
}

void TestLab::configureSsh(const QByteArray &lines) const
{
    putFile(sshConfig(), lines + "\nHost *\n" + contentsOf(sshConfig()));
}

void TestLab::configureServer(const QByteArray &lines)
{
    stopServer();
    putFile(path("sshd_config"), lines + '\n' + contentsOf(path("sshd_config")));
    QFile::resize(path("sshd.log"), 0);
    startServer();
}

void TestLab::requirePassword(const QByteArray &password)
{
    setPassword(password);
    // It stands in for many servers, each of which would have its own MaxStartups.
    configureServer("PasswordAuthentication yes\nPubkeyAuthentication no\nMaxStartups 100");
}

void TestLab::setLoginShell(const QByteArray &shell) const
{
    const QByteArray account = contentsOf(path("passwd"));
    putFile(path("passwd"), account.left(account.lastIndexOf(':') + 1) + shell + '\n');
}

QString TestLab::runOn(const QString &host, const QString &commandLine) const
{
    return runTool("ssh", {"-n", "-F", sshConfig(), host, commandLine});
}

void TestLab::startSessions(const QString &host, const QString &name) const
{
    const QString untilLabEnds = "sh -c 'while [ -d ~ ]; do sleep 1; done'";
    runOn(host, QString("tmux new-session -d -s %1 %2 && screen -dmS %1 %2 && "
                        "until screen -ls | grep -qF %1; do sleep 0.1; done")
                    .arg(shellQuote({name}), untilLabEnds));
}

void TestLab::setPassword(const QByteArray &password) const
{
    QByteArrayList account = contentsOf(path("passwd")).split(':');
    account[1] = crypt(password.constData(), "$5$rounds=1000$testlab$");
    putFile(path("passwd"), account.join(':'));
}

void TestLab::requireConversation(const QStringList &modules, const QByteArray &password, const QByteArray &methods)
{
    const QString wrapperModules =
        QString(runTool("sh", {"-c", "ls -d /usr/lib*/pam_wrapper /usr/lib/*/pam_wrapper; true"})).section('\n', 0, 0);
    const QHash<QString, QString> lines{{"password", wrapperModules + "/pam_matrix.so passdb=" + path("passdb")},
                                        {"code", "pam_oath.so window=1 usersfile=" + path("oath")},
                                        {"message", "pam_echo.so Open the app on your <b>phone</b>"}};
    QString stack;
    for (const QString &name : modules)
        stack += "auth required " + lines[name] + '\n';
    putFile(
        path("pam/sshd"),
        QString(stack + "auth optional pam_permit.so\naccount required pam_permit.so\nsession required pam_permit.so\n")
            .toUtf8());
    putFile(path("pam/other"), "auth required pam_deny.so\n");
    putFile(path("passdb"), m_login.toUtf8() + ':' + password + ":sshd\n");
    putFile(path("oath"), "HOTP " + m_login.toUtf8() + " - 3132333435363738393031323334353637383930\n");
    runTool("chown", {QString("%1:%2").arg(m_uid).arg(m_gid), path("oath")});
    m_usesPam = true;
    configureServer("UsePAM yes\nKbdInteractiveAuthentication yes\nAuthenticationMethods " + methods);
}

QByteArray TestLab::nvidiaSmiReport(int count, qint64 pid)
{
    const QString capture = contentsOf(sourcePath("tests/data/h100-busy.xml"));
    const qsizetype start = capture.indexOf("<gpu id=");
    const qsizetype end = capture.indexOf("</nvidia_smi_log>");
    const auto element = [](const QString &name) {
        return QRegularExpression(QString("<%1>.*?</%1>").arg(name), QRegularExpression::DotMatchesEverythingOption);
    };

    QString report = capture.left(start);
    for (int i = 0; i < count; ++i) {
        QString gpu = capture.mid(start, end - start);
        gpu.replace("00:06.0", QString("%1:06.0").arg(i, 2, 10, QChar('0')));
        gpu.replace("GPU-5a1c0e52", QString("GPU-%1").arg(i, 8, 10, QChar('0')));
        gpu.replace(element("pid"), QString("<pid>%1</pid>").arg(pid));
        if (i > 0)
            gpu.remove(element("process_info")).replace(element("gpu_util"), "<gpu_util>0 %</gpu_util>");
        report += gpu;
    }
    return QString(report + capture.mid(end)).toUtf8();
}

void TestLab::setGpus(const QString &host, int count) const
{
    putFile(path(host + "/report.xml"), nvidiaSmiReport(count));
    setNvidiaSmi(host, "cat " + path(host + "/report.xml").toUtf8());
}

void TestLab::setNvidiaSmi(const QString &host, const QByteArray &script) const
{
    putFile(path(host + "/bin/nvidia-smi"), "#!/bin/sh\n" + script + '\n');
}

void TestLab::signalConnections(int signal) const
{
    if (m_sshd.processId() == 0) // The children of "process 0" are the system's own.
        return;
    const QMultiHash<qint64, pid_t> children = processesByParent();
    for (const pid_t monitor : children.values(m_sshd.processId())) {
        for (const pid_t session : children.values(monitor))
            kill(session, signal);
        kill(monitor, signal);
    }
}

bool TestLab::hasConnections() const
{
    return processesByParent().contains(m_sshd.processId());
}

void TestLab::writeConfiguration(int hostCount, const QString &loginShell)
{
    QString listeners;
    QString matches;
    QString client;
    QByteArray innerNames;
    for (int i = 1; i <= hostCount; ++i) {
        const QString host = QString("gpu%1").arg(i);
        QDir().mkpath(homeOf(host));
        QDir().mkpath(temporaryFolderOf(host));
        setGpus(host, 2);
        passForMachine(path(host + "/bin"));
        innerNames += addressOf(i).toUtf8() + ' ' + innerNameOf(host.toUtf8()) + '\n';
        listeners += QString("ListenAddress %1:%2\n").arg(addressOf(i)).arg(m_port);
        matches += QString("Match LocalAddress %1\n  SetEnv PATH=%2:/usr/bin:/bin HOME=%3 TMPDIR=%4 TMUX_TMPDIR=%4 "
                           "SCREENDIR=%4/screen\n")
                       .arg(addressOf(i), path(host + "/bin"), homeOf(host), temporaryFolderOf(host));
        client += QString("Host %1\n  HostName %2\n").arg(host, addressOf(i));
    }
    const QString server = listeners + R"(
HostKey @/host_ed25519
HostKey @/host_rsa
AuthorizedKeysFile @/id.pub
PidFile none
StrictModes no
UsePAM no
PasswordAuthentication no
KbdInteractiveAuthentication no
PermitUserRC no
LogLevel VERBOSE
)";
    // Whatever name a test makes up, it leads to loopback.
    client += QString("Host *\n  HostName 127.0.0.1\n  Port %1\n  User %2\n  IdentityFile @/id\n"
                      "  UserKnownHostsFile @/known_hosts\n  GlobalKnownHostsFile /dev/null\n")
                  .arg(m_port)
                  .arg(m_login);
    putFile(path("sshd_config"), (QString(server).replace('@', m_folder.path()) + matches).toUtf8());
    putFile(sshConfig(), client.replace("@/", m_folder.path() + '/').toUtf8());
    putFile(path("known_hosts"), "[127.0.0.*]:" + QByteArray::number(m_port) + ' ' + hostKey() + '\n');
    putFile(
        path("passwd"),
        QString("%1:x:%2:%3::%4:%5\n").arg(m_login).arg(m_uid).arg(m_gid).arg(m_folder.path(), loginShell).toUtf8());
    putFile(path("group"), QString("lab:x:%1:\n").arg(m_gid).toUtf8());
    putFile(path("hosts"), innerNames);
    putFile(path("sshd.log"), {});
    putFile(path("sshd"), contentsOf(findSshd())); // The build folder may be closed to `nobody`.
    runTool("chown", {"-R", QString("%1:%2").arg(m_uid).arg(m_gid), m_folder.path()});
}

void TestLab::startServer()
{
    QProcessEnvironment environment;
    environment.insert("LD_PRELOAD", m_usesPam ? "libpam_wrapper.so libnss_wrapper.so" : "libnss_wrapper.so");
    environment.insert("PAM_WRAPPER", "1");
    environment.insert("PAM_WRAPPER_SERVICE_DIR", path("pam"));
    environment.insert("NSS_WRAPPER_HOSTS", path("hosts"));
    environment.insert("NSS_WRAPPER_PASSWD", path("passwd"));
    environment.insert("NSS_WRAPPER_GROUP", path("group"));
    m_sshd.setProcessEnvironment(environment);
    m_sshd.setChildProcessModifier([uid = m_uid, gid = m_gid] {
        if (geteuid() == 0 && (setgroups(0, nullptr) != 0 || setgid(gid) != 0 || setuid(uid) != 0))
            _exit(1);
        prctl(PR_SET_PDEATHSIG, SIGTERM); // It ends with a test that crashes.
    });
    m_sshd.start(path("sshd"), {"-D", "-f", path("sshd_config"), "-E", path("sshd.log")});

    const qsizetype listeners = contentsOf(path("sshd_config")).count("ListenAddress");
    const auto isListening = [&] { return logged("Server listening") == listeners; };
    if (!eventually([&] { return isListening() || m_sshd.state() == QProcess::NotRunning; }, 30s) || !isListening()) {
        throw std::runtime_error("sshd did not start: " + m_sshd.readAllStandardError().toStdString()
                                 + contentsOf(path("sshd.log")).toStdString());
    }
}

void TestLab::stopServer()
{
    signalConnections(SIGKILL);
    m_sshd.terminate();
    m_sshd.waitForFinished();
}

TestClient::TestClient(const TestLab &servers, const QString &labFile)
    : lab(labFrom(labFile)), trust(data.filePath("known_hosts")), shells(lab, trust, servers.sshConfig())
{}

QString findSshd()
{
    for (const QString &candidate : {QString("/usr/sbin/sshd"), sourcePath("build/sshd/usr/sbin/sshd")}) {
        if (QFile::exists(candidate))
            return candidate;
    }
    throw std::runtime_error("There is no sshd. `installer/quickstart test` unpacks one.");
}

int unusedPort()
{
    for (;;) {
        QTcpServer probe;
        probe.listen(QHostAddress::LocalHost);
        // The lab of a test that runs beside this one listens on other addresses, so its port looks free.
        if (!probe.isListening() || QTcpServer().listen(QHostAddress(addressOf(1)), probe.serverPort()))
            return probe.serverPort();
    }
}

} // namespace gpudesk
