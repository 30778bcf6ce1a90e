#include "ui/access/KeyReviewDialog.h"

#include "core/base/Tr.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/CheckList.h"

namespace gpudesk {

KeyReviewDialog::KeyReviewDialog(HostTrust &trust, QList<UnknownKey> keys, QWidget *parent)
    : QDialog(parent), m_trust(trust), m_keys(std::move(keys)), m_list(new CheckList("unknownKeys")),
      m_problem(new Banner("keyProblem", this))
{
    setObjectName("keyReview");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Are these the keys of your lab's machines?"));

    QList<CheckList::Item> items;
    QStringList numbers;
    for (const UnknownKey &key : std::as_const(m_keys)) {
        numbers << QString::number(items.size());
        items.append({numbers.last(), key.machineAndAddress(), key.key.typeAndFingerprint()});
    }
    m_list->setItems(items);
    m_list->setChecked(numbers);
    for (QLabel *fingerprint : m_list->findChildren<QLabel *>())
        fingerprint->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto *decline = new Button(Tr::tr("Not now"), "declineKeys");
    auto *confirm = new Button(Tr::tr("Trust the ticked keys"), "trustKeys", "primary");
    decline->setDefault(true);
    confirm->setAutoDefault(true);
    QScrollArea *scroller = makeScroller(Tr::tr("Unknown keys"), makeColumn({m_list, Stretch()}));
    QVBoxLayout *column =
        makeColumn({new Label("heading", windowTitle()), new Label("", adviceOn(m_keys), Label::Overflow::Wrap),
                    scroller, m_problem, makeRow({Stretch(), decline, confirm})},
                   14);
    column->setStretchFactor(scroller, 1);
    column->setContentsMargins(dialogMargins);
    setLayout(column);
    constexpr int keyHeight = 42;
    resize(620, std::min(190 + keyHeight * static_cast<int>(m_keys.size()), 600));

    connect(m_list, &CheckList::toggled, confirm,
            [this, confirm] { confirm->setEnabled(!m_list->checked().isEmpty()); });
    connect(decline, &Button::clicked, this, &QDialog::reject);
    connect(confirm, &Button::clicked, this, &KeyReviewDialog::trustChosen);
}

void KeyReviewDialog::trustChosen()
{
    for (const QString &number : m_list->checked()) {
        if (const Result<> trusted = m_trust.trust(m_keys.at(number.toInt())); !trusted)
            return m_problem->say(Tone::Bad, trusted.error().message);
    }
    accept();
}

} // namespace gpudesk

#include "moc_KeyReviewDialog.cpp"
