#include "ui/widgets/FixedText.h"

#include <QFontDatabase>
#include <QScrollBar>
#include <QTextBlock>

namespace gpudesk {
namespace {

/// Laying out a longer line would hold up the window.
constexpr int longestOutputLine = 2000;

} // namespace

FixedText::FixedText(const QString &objectName, const QString &accessibleName)
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setProperty("role", "fixedText");
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    font.setPixelSize(12);
    setFont(font);
    setTabChangesFocus(true);
}

void FixedText::appendOutput(const QString &text)
{
    const bool follows = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    QTextCursor cursor(document()->lastBlock());
    cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
    QStringList lines{cursor.selectedText()};
    for (const QChar character : text) {
        if (character == '\n')
            lines << QString();
        else if (character != '\r' && m_isAtLineStart)
            lines.last() = character;
        else if (character != '\r' && lines.last().size() <= longestOutputLine)
            lines.last() += lines.last().size() < longestOutputLine ? character : QChar(u'…');
        m_isAtLineStart = character == '\r';
    }
    if (maximumBlockCount() > 0 && lines.size() > maximumBlockCount())
        lines = lines.last(maximumBlockCount());
    cursor.insertText(lines.join('\n'));
    if (follows)
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

void FixedText::clearOutput()
{
    m_isAtLineStart = false;
    clear();
}

} // namespace gpudesk
