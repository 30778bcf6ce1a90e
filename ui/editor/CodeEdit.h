#pragma once

#include "core/bench/Version.h"

#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace gpudesk {

/// A kernel's source, with line numbers, colours, and marks on the lines that the compiler objects to.
class CodeEdit : public QPlainTextEdit
{
    Q_OBJECT

public:
    CodeEdit();

    /// The marks move with their lines as the text is edited.
    void mark(const QList<Diagnostic> &diagnostics);
    /// Puts the cursor on the mark of that index.
    void goToMark(int index);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    struct Mark
    {
        QTextCursor place;
        bool isError = false;
    };

    void leave();
    void showMarks();
    void placeGutter();
    void paintGutter();

    QWidget *m_gutter;
    QSyntaxHighlighter *m_highlighter;
    QList<Mark> m_marks;
};

} // namespace gpudesk
