#include "app/terminal/TerminalLogin.h"

#include "app/terminal/Console.h"
#include "core/base/Turns.h"

#include <QSocketNotifier>

#include <termios.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

namespace gpudesk {
namespace {

/// Reads one line from the terminal while the event loop runs, so that other hosts do not time out meanwhile.
class SecretReader : public QObject
{
public:
    SecretReader(const SecretQuestion &question, bool remember, QObject *parent)
        : QObject(parent), m_mayBeEmpty(question.kind == SecretQuestion::Kind::Challenge), m_remember(remember)
    {
        // Ctrl+C ends the line instead of the program, which would leave the terminal without its echo.
        tcgetattr(STDIN_FILENO, &m_usual);
        termios reading = m_usual;
        reading.c_lflag = (reading.c_lflag | ICANON | ECHONL) & ~(question.showsAnswer ? ISIG : ISIG | ECHO);
        reading.c_cc[VEOL] = m_usual.c_cc[VINTR];
        tcsetattr(STDIN_FILENO, TCSANOW, &reading);

        Console::note(QString(question.title + '\n' + question.explanation).trimmed());
        std::fprintf(stderr, "%s ", qUtf8Printable(question.prompt));
        connect(&m_notifier, &QSocketNotifier::activated, this, &SecretReader::takeLine);
    }

    ~SecretReader() override { restoreTerminal(); }

    Reply<SecretAnswer> answer() const { return m_answer.reply(); }

private:
    void takeLine()
    {
        QByteArray line(4096, Qt::Uninitialized); // The longest that a terminal delivers.
        line.resize(std::max<ssize_t>(read(STDIN_FILENO, line.data(), line.size()), 0));
        restoreTerminal();
        deleteLater();
        if (line.endsWith(static_cast<char>(m_usual.c_cc[VINTR])))
            std::raise(SIGINT);
        if (!line.endsWith('\n') || (line.size() == 1 && !m_mayBeEmpty))
            return m_answer.resolve(Error{"cancelled", Tr::tr("Nothing was typed.")});
        m_answer.resolve(SecretAnswer{QString::fromLocal8Bit(line.chopped(1)), m_remember});
    }

    void restoreTerminal()
    {
        if (m_notifier.isEnabled())
            tcsetattr(STDIN_FILENO, TCSANOW, &m_usual);
        m_notifier.setEnabled(false);
    }

    bool m_mayBeEmpty;
    bool m_remember;
    termios m_usual{};
    QSocketNotifier m_notifier{STDIN_FILENO, QSocketNotifier::Read};
    Promise<SecretAnswer> m_answer;
};

} // namespace

Prompter terminalPrompter(bool remember, QObject *owner)
{
    if (!Console::canAsk())
        return {};
    return [remember, owner](const SecretQuestion &question) {
        static Turns turns; // There is only one terminal.
        return turns.take(owner, [=] { return (new SecretReader(question, remember, owner))->answer(); });
    };
}

void attendLogins(LabShells &shells, bool remember)
{
    QObject::connect(&shells, &LabShells::noticed, &shells, &Console::note);
    shells.credentials().setPrompter(terminalPrompter(remember, &shells));
}

bool confirmKeys(const QList<UnknownKey> &keys)
{
    if (keys.size() == 1)
        return Console::confirm(keys[0].explanation() + '\n' + Tr::tr("Is this the key of %1?").arg(keys[0].machine));
    QList<QStringList> rows{Tr::tr("MACHINE|KEY").split('|')};
    for (const UnknownKey &key : keys)
        rows.append({key.machineAndAddress(), key.key.typeAndFingerprint()});
    return Console::confirm(formatTable(rows) + "\n\n" + adviceOn(keys) + '\n'
                            + Tr::tr("Are these the keys of your lab's machines?"));
}

} // namespace gpudesk
