#include "core/jobs/LogDecoder.h"

namespace gpudesk {

QString LogDecoder::decode(const QByteArray &piece)
{
    const QString decoded = m_utf8(piece);
    QString text;
    for (const QChar character : decoded) {
        if (keeps(character))
            text += character;
    }
    return text;
}

/// The sequences are those of ECMA-48. A line feed ends any, so that one left open hides no more than its line.
bool LogDecoder::keeps(QChar character)
{
    if (character == '\n' || character == '\x1b') {
        m_within = character == '\n' ? Within::Text : Within::Escape;
        return character == '\n';
    }
    switch (m_within) {
    case Within::Text:
        return character == '\t' || character == '\r' || character.category() != QChar::Other_Control;
    case Within::Escape:
        if (character == '[')
            m_within = Within::ControlSequence;
        else if (character == ']')
            m_within = Within::Title;
        else if (character >= '0')
            m_within = Within::Text;
        break;
    case Within::ControlSequence:
        m_within = character >= '@' ? Within::Text : m_within;
        break;
    case Within::Title:
        m_within = character == '\a' ? Within::Text : m_within;
        break;
    }
    return false;
}

} // namespace gpudesk
