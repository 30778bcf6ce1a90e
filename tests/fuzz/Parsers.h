#pragma once

#include <QByteArrayList>
#include <QString>

namespace gpudesk::fuzz {

enum class Verdict { Taken, Refused, BrokenPromise };

/// A reader of foreign input. Whatever the bytes, it must not crash or hang, and must keep what its header promises.
struct Parser
{
    QString name;
    Verdict (*read)(const QByteArray &bytes);
    QByteArrayList seeds; ///< Each is taken.
    int rounds = 300;     ///< Of damage, in the ordinary suite.
};

const QList<Parser> &parsers();

} // namespace gpudesk::fuzz
