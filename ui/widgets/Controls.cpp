#include "ui/widgets/Controls.h"

#include "core/base/Tr.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDialog>
#include <QEvent>
#include <QPainter>
#include <QStyle>

#include <array>

namespace gpudesk {
namespace {

template <typename Box>
Box *fill(Box *box, std::initializer_list<LayoutItem> items, int spacing)
{
    box->setContentsMargins({});
    box->setSpacing(spacing);
    for (const LayoutItem &item : items) {
        if (auto *const *widget = std::get_if<QWidget *>(&item))
            box->addWidget(*widget);
        else if (auto *const *layout = std::get_if<QLayout *>(&item))
            box->addLayout(*layout);
        else
            box->addStretch();
    }
    return box;
}

} // namespace

Label::Label(const char *role, const QString &text, Overflow overflow) : m_overflow(overflow)
{
    setProperty("role", role);
    setTextFormat(Qt::PlainText);
    setText(text);
    setWordWrap(overflow == Overflow::Wrap);
}

QSize Label::minimumSizeHint() const
{
    const QSize hint = QLabel::minimumSizeHint();
    return m_overflow == Overflow::Grow ? hint : QSize(0, hint.height());
}

/// Whenever any text in the window changes, its layouts ask every label that wraps, at several widths.
int Label::heightForWidth(int width) const
{
    constexpr int mostWidthsKept = 16;
    if (std::exchange(m_measuredText, text()) != text() || m_heights.size() > mostWidthsKept)
        m_heights.clear();
    if (!m_heights.contains(width))
        m_heights.insert(width, QLabel::heightForWidth(width));
    return m_heights.value(width);
}

bool Label::event(QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::FontChange || type == QEvent::StyleChange || type == QEvent::ContentsRectChange)
        m_heights.clear();
    return QLabel::event(event);
}

void Label::paintEvent(QPaintEvent *event)
{
    if (m_overflow != Overflow::Elide)
        return QLabel::paintEvent(event);
    QPainter(this).drawText(contentsRect(), static_cast<int>(alignment()),
                            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width() + 1));
}

Button::Button(const QString &text, const QString &objectName, const char *role) : QPushButton(text)
{
    setObjectName(objectName);
    setProperty("role", role);
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(false);
}

void Button::setThemeIcon(const QString &name)
{
    m_iconName = name;
    setIconSize({18, 18});
    setIcon(Theme::current().icon(name));
}

void Button::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange && !m_iconName.isEmpty())
        setThemeIcon(m_iconName);
    QPushButton::changeEvent(event);
}

void setTone(QWidget *widget, Tone tone)
{
    const QString name = std::array{"neutral", "info", "good", "warning", "bad"}.at(static_cast<size_t>(tone));
    if (widget->property("tone") == name)
        return;
    widget->setProperty("tone", name);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

QFrame *makeFrame(const char *role, QLayout *content, int padding)
{
    auto *frame = new QFrame;
    frame->setProperty("role", role);
    frame->setLayout(content);
    content->setContentsMargins(padding, padding, padding, padding);
    return frame;
}

QScrollArea *makeScroller(const QString &name, QLayout *content)
{
    auto *page = new QWidget;
    page->setLayout(content);
    auto *scroller = new QScrollArea;
    scroller->setAccessibleName(name);
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return scroller;
}

QHBoxLayout *makeRow(std::initializer_list<LayoutItem> items, int spacing)
{
    return fill(new QHBoxLayout, items, spacing);
}

QVBoxLayout *makeColumn(std::initializer_list<LayoutItem> items, int spacing)
{
    return fill(new QVBoxLayout, items, spacing);
}

QVBoxLayout *makeField(const QString &title, std::initializer_list<LayoutItem> controls)
{
    QVBoxLayout *column = makeColumn(controls, 6);
    column->insertWidget(0, new Label("strong", title));
    return column;
}

void layOutScreen(QWidget *screen, const QString &title, std::initializer_list<LayoutItem> controls,
                  std::initializer_list<LayoutItem> body)
{
    QHBoxLayout *header = makeRow(controls);
    header->insertWidget(0, new Label("title", title));
    header->insertSpacing(1, 6);
    header->addStrut(31);

    QVBoxLayout *column = makeColumn(body, 12);
    column->insertLayout(0, header);
    column->setStretch(column->count() - 1, 1);
    column->setContentsMargins(20, 16, 20, 12);
    screen->setLayout(column);
}

void offerChoices(QComboBox *box, QStringList values, const QString &pattern)
{
    const QString chosen = box->currentData().toString();
    values << chosen;
    values.removeAll(QString());
    values.removeDuplicates();
    values.sort(Qt::CaseInsensitive);
    QStringList offered;
    for (int i = 1; i < box->count(); ++i)
        offered << box->itemData(i).toString();
    if (offered == values || box->view()->isVisible())
        return;

    const QSignalBlocker quiet(box);
    while (box->count() > 1)
        box->removeItem(1);
    for (const QString &value : std::as_const(values))
        box->addItem(pattern.arg(value), value);
    box->setCurrentIndex(static_cast<int>(values.indexOf(chosen)) + 1);
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : "<p style='white-space: pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

void askToConfirm(QWidget *parent, const QString &question, const QString &details, const QString &yes,
                  const std::function<void()> &onYes)
{
    auto *dialog = new QDialog(parent);
    dialog->setObjectName("confirmation");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(question);
    dialog->setMinimumWidth(520);

    auto *explanation = new Label("", details, Label::Overflow::Wrap);
    explanation->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *no = new Button(Tr::tr("Not now"), "decline");
    auto *confirm = new Button(yes, "confirm", "primary");
    no->setDefault(true);
    confirm->setAutoDefault(true);
    dialog->setLayout(makeColumn(
        {new Label("heading", question, Label::Overflow::Wrap), explanation, makeRow({Stretch(), no, confirm})}, 14));
    dialog->layout()->setContentsMargins(dialogMargins);
    dialog->ensurePolished();
    dialog->resize(dialog->minimumWidth(), dialog->heightForWidth(dialog->minimumWidth())); // Its hint is too tall.

    QObject::connect(no, &QPushButton::clicked, dialog, &QDialog::reject);
    QObject::connect(confirm, &QPushButton::clicked, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, parent, onYes);
    dialog->open();
}

} // namespace gpudesk

#include "moc_Controls.cpp"
