#pragma once

#include <QStringDecoder>

namespace gpudesk {

/// Turns a log into text that cannot steer a terminal. Of the control characters, only tabs, line feeds and the
/// carriage returns of progress bars stay. A piece may end in the middle of a character or an escape sequence.
class LogDecoder
{
public:
    QString decode(const QByteArray &piece);

private:
    bool keeps(QChar character);

    QStringDecoder m_utf8{QStringDecoder::Utf8};
    enum class Within { Text, Escape, ControlSequence, Title } m_within = Within::Text;
};

} // namespace gpudesk
