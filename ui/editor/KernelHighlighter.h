#pragma once

#include <QSyntaxHighlighter>

namespace gpudesk {

/// Colours CUDA and OpenCL C in the current theme.
class KernelHighlighter : public QSyntaxHighlighter
{
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString &text) override;

private:
    qsizetype paintComment(const QString &text, qsizetype start, qsizetype searchFrom);
};

} // namespace gpudesk
