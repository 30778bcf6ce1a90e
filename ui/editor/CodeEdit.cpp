#include "ui/editor/CodeEdit.h"

#include "ui/editor/KernelHighlighter.h"
#include "ui/widgets/Theme.h"

#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>

namespace gpudesk {
namespace {

constexpr int indentWidth = 4;
constexpr int gutterPadding = 8;

} // namespace

CodeEdit::CodeEdit() : m_gutter(new QWidget(this)), m_highlighter(new KernelHighlighter(document()))
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    font.setPixelSize(12);
    setFont(font);
    setTabStopDistance(indentWidth * QFontMetricsF(font).horizontalAdvance(' '));
    setLineWrapMode(NoWrap);

    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEdit::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void CodeEdit::mark(const QList<Diagnostic> &diagnostics)
{
    m_marks.clear();
    for (const Diagnostic &diagnostic : diagnostics) {
        const QTextBlock line = document()->findBlockByNumber(std::clamp(diagnostic.line, 1, blockCount()) - 1);
        QTextCursor place(line);
        place.setPosition(line.position() + std::clamp(diagnostic.column, 1, line.length()) - 1);
        m_marks.append({place, diagnostic.isError()});
    }
    showMarks();
}

void CodeEdit::goToMark(int index)
{
    setTextCursor(m_marks.at(index).place);
    centerCursor();
    setFocus();
}

bool CodeEdit::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

void CodeEdit::keyPressEvent(QKeyEvent *event)
{
    static const QRegularExpression indentation(R"(^[ \t]*)");
    const QTextCursor cursor = textCursor();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    const bool isReturn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isReadOnly() && isReturn)
        insertPlainText('\n' + indentation.match(before).captured());
    else if (!isReadOnly() && event->key() == Qt::Key_Tab && event->modifiers() == Qt::NoModifier)
        insertPlainText(QString(indentWidth - before.size() % indentWidth, ' '));
    else if (event->key() == Qt::Key_Escape)
        leave();
    else
        QPlainTextEdit::keyPressEvent(event);
}

void CodeEdit::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void CodeEdit::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange) {
        m_highlighter->rehighlight();
        showMarks();
    }
    QPlainTextEdit::changeEvent(event);
}

/// Tab indents, so the keyboard needs another way on to the next control.
void CodeEdit::leave()
{
    setTabChangesFocus(true);
    focusNextChild();
    setTabChangesFocus(false);
}

void CodeEdit::showMarks()
{
    const Theme &theme = Theme::current();
    QList<QTextEdit::ExtraSelection> lines;
    for (const Mark &each : std::as_const(m_marks)) {
        QTextCharFormat format;
        format.setBackground(theme.tint(each.isError ? theme.bad : theme.warning, 0.18F));
        format.setProperty(QTextFormat::FullWidthSelection, true);
        lines.append({each.place, format});
    }
    setExtraSelections(lines);
    m_gutter->update();
}

void CodeEdit::placeGutter()
{
    // One character more, for the sign of a marked line.
    const int width = fontMetrics().horizontalAdvance(QString::number(blockCount()) + '!') + 2 * gutterPadding;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, viewport()->height());
}

void CodeEdit::paintGutter()
{
    const Theme &theme = Theme::current();
    QPainter painter(m_gutter);
    painter.setFont(font());
    for (QTextBlock line = firstVisibleBlock(); line.isValid() && !document()->isEmpty(); line = line.next()) {
        const QRectF box(0, blockBoundingGeometry(line).translated(contentOffset()).top(),
                         m_gutter->width() - gutterPadding, fontMetrics().height());
        if (box.top() > m_gutter->height())
            break;
        const bool isMarked =
            std::ranges::any_of(m_marks, [&](const Mark &each) { return each.place.block() == line; });
        painter.setPen(isMarked ? theme.bad : theme.muted);
        painter.drawText(box, Qt::AlignRight, (isMarked ? "!" : "") + QString::number(line.blockNumber() + 1));
    }
}

} // namespace gpudesk

#include "moc_CodeEdit.cpp"
