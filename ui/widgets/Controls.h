#pragma once

#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMap>
#include <QPushButton>
#include <QScrollArea>

#include <functional>
#include <variant>

class QComboBox;

/// Qt's controls in the window's style. A `role` names a rule of resources/style.qss.
namespace gpudesk {

/// Shows its text as it is, where a bare QLabel would render HTML.
class Label : public QLabel
{
    Q_OBJECT

public:
    enum class Overflow { Grow, Wrap, Elide };

    explicit Label(const char *role = "", const QString &text = {}, Overflow overflow = Overflow::Grow);

    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    Overflow m_overflow;
    mutable QString m_measuredText;
    mutable QMap<int, int> m_heights; ///< By width.
};

class Button : public QPushButton
{
    Q_OBJECT

public:
    Button(const QString &text, const QString &objectName, const char *role = "");

    /// An icon of resources/icons that follows the theme.
    void setThemeIcon(const QString &name);

protected:
    void changeEvent(QEvent *event) override;

private:
    QString m_iconName;
};

void setTone(QWidget *widget, Tone tone);

/// A frame around `content`: a "card", an "inset" or the "sidebar".
QFrame *makeFrame(const char *role, QLayout *content, int padding);
/// Scrolls `content` up and down. `name` is for screen readers.
QScrollArea *makeScroller(const QString &name, QLayout *content);

inline constexpr QMargins dialogMargins(20, 20, 20, 16);

/// Fills the spare room of a row or a column.
struct Stretch
{};
using LayoutItem = std::variant<QWidget *, QLayout *, Stretch>;

QHBoxLayout *makeRow(std::initializer_list<LayoutItem> items, int spacing = 8);
QVBoxLayout *makeColumn(std::initializer_list<LayoutItem> items, int spacing = 8);

/// `controls` in a column under their title.
QVBoxLayout *makeField(const QString &title, std::initializer_list<LayoutItem> controls);

/// Lays out a screen: a line with its title and `controls`, and `body` below. The last item gets the spare height.
void layOutScreen(QWidget *screen, const QString &title, std::initializer_list<LayoutItem> controls,
                  std::initializer_list<LayoutItem> body);

/// Replaces all but the first item of a filter. What is chosen stays on offer, and an open list is left alone.
void offerChoices(QComboBox *box, QStringList values, const QString &pattern = "%1");

/// Tooltips render HTML, so foreign text must pass through here.
QString plainToolTip(const QString &text);

/// Asks without blocking, and calls `onYes` if the user agrees. The safe answer is the default.
void askToConfirm(QWidget *parent, const QString &question, const QString &details, const QString &yes,
                  const std::function<void()> &onYes);

} // namespace gpudesk
