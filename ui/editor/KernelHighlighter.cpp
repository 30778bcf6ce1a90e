#include "ui/editor/KernelHighlighter.h"

#include "ui/widgets/Theme.h"

#include <QRegularExpression>

namespace gpudesk {
namespace {

enum BlockState { InCode, InComment };

/// One pattern for all, so that whichever starts first wins: "//" in a string, or a keyword in a comment.
const QRegularExpression &tokenPattern()
{
    static const QRegularExpression pattern(
        R"re((?<opening>/\*)|(?<comment>//.*)|(?<literal>"(?:[^"\\]|\\.)*+"|(?<![\w.])\.?\d[\w.']*))re"
        R"re(|(?<builtin>^\s*#\s*\w+|\b(?:__\w+|threadIdx|blockIdx|blockDim|gridDim|warpSize|get_\w+|barrier|CLK_\w+)re"
        R"re(|kernel|global|local|constant|atomic[A-Z_]\w+)\b))re"
        R"re(|\b(?<keyword>auto|bool|break|case|const|constexpr|continue|default|do|else|enum|extern|false|for|if)re"
        R"re(|inline|namespace|restrict|return|signed|size_t|sizeof|static|static_assert|static_cast|struct|switch)re"
        R"re(|template|true|typedef|typename|unsigned|using|void|volatile|while)re"
        R"re(|(?:u?(?:char|short|int|long)|float|double|half)\d*)\b)re");
    return pattern;
}

} // namespace

void KernelHighlighter::highlightBlock(const QString &text)
{
    const Theme &theme = Theme::current();
    const QList<std::pair<QString, QColor>> colors{
        {"comment", theme.muted}, {"literal", theme.good}, {"builtin", theme.warning}, {"keyword", theme.accent}};

    setCurrentBlockState(InCode);
    qsizetype position = previousBlockState() == InComment ? paintComment(text, 0, 0) : 0;
    for (QRegularExpressionMatch match; (match = tokenPattern().match(text, position)).hasMatch();) {
        position = match.capturedEnd();
        if (match.hasCaptured(u"opening"))
            position = paintComment(text, match.capturedStart(), position);
        for (const auto &[group, color] : colors) {
            if (match.hasCaptured(group))
                setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()), color);
        }
    }
}

/// Returns where the block comment ends in this line.
qsizetype KernelHighlighter::paintComment(const QString &text, qsizetype start, qsizetype searchFrom)
{
    const qsizetype closing = text.indexOf("*/", searchFrom);
    const qsizetype end = closing < 0 ? text.size() : closing + 2;
    setFormat(static_cast<int>(start), static_cast<int>(end - start), Theme::current().muted);
    setCurrentBlockState(closing < 0 ? InComment : InCode);
    return end;
}

} // namespace gpudesk
