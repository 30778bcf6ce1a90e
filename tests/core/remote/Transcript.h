#pragma once

#include "core/remote/Script.h"
#include "tests/testlab/Testing.h"

namespace gpudesk {

/// A command with all that it has said so far.
struct Transcript
{
    Transcript(Shell &shell, const QStringList &command) : process(shell.start(command))
    {
        Process *source = process.get();
        QObject::connect(source, &Process::started, [this] { started = true; });
        QObject::connect(source, &Process::outputReceived, [this](const QByteArray &data) { output += data; });
        QObject::connect(source, &Process::errorOutputReceived, [this](const QByteArray &data) { errors += data; });
        QObject::connect(source, &Process::finished, [this](const Result<int> &status) { end.resolve(status); });
    }

    Result<int> exitStatus() const { return await(end.reply()); }

    bool started = false;
    QByteArray output;
    QByteArray errors;
    Promise<int> end;
    std::unique_ptr<Process> process;
};

/// The lines that a script prints, and last "exit N".
inline Result<QByteArrayList> linesOf(Shell &shell, const QByteArray &text, const QStringList &arguments = {})
{
    Script script(shell, text, arguments);
    QByteArrayList lines;
    const Promise<QByteArrayList> all;
    QObject::connect(&script, &Script::lineReceived, [&](const QByteArray &line) { lines << line; });
    QObject::connect(&script, &Script::finished, [&](const Result<int> &status) {
        all.resolve(status ? Result<QByteArrayList>(lines << "exit " + QByteArray::number(*status)) : status.error());
    });
    return await(all.reply());
}

} // namespace gpudesk
