#pragma once

#include <QProxyStyle>

namespace gpudesk {

/// Fusion, which underlines the letters of shortcuts only while Alt is held, and in menus.
class WindowStyle : public QProxyStyle
{
public:
    WindowStyle();

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *returnData) const override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void setUnderlines(bool underlines);

    bool m_underlines = false;
};

} // namespace gpudesk
