#pragma once

#include <QPlainTextEdit>

namespace gpudesk {

/// Text in a typeface of fixed width: a command, a script or a log. Tab leaves it.
class FixedText : public QPlainTextEdit
{
public:
    FixedText(const QString &objectName, const QString &accessibleName);

    /// Adds the output of a program, where a carriage return starts its line anew. It stays at the end if it was there.
    void appendOutput(const QString &text);
    void clearOutput();

private:
    bool m_isAtLineStart = false;
};

} // namespace gpudesk
