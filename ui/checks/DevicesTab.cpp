#include "ui/checks/DevicesTab.h"

#include "core/base/Text.h"
#include "core/bench/DeviceQuery.h"
#include "core/bench/Devices.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gpudesk {

DevicesTab::DevicesTab(RunnerAccess access)
    : m_access(std::move(access)),
      m_table(
          new TextTable("deviceQuery", {{Tr::tr("Property")}, {Tr::tr("Value"), TextTable::Column::Kind::Wide}}, {}))
{
    auto *copyAll = new Button(Tr::tr("Copy"), "copyDeviceQuery");
    auto *again = new Button(Tr::tr("Query again"), "queryDevices");
    m_table->setAccessibleName(Tr::tr("Properties of the device"));
    m_devices->setObjectName("queriedDevice");
    m_devices->setAccessibleName(Tr::tr("Device"));
    m_devices->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QHBoxLayout *controls = makeRow({m_devices, copyAll, again});
    controls->setStretch(0, 1);
    setLayout(makeColumn({controls, m_status, m_table}));
    layout()->setContentsMargins(0, 10, 0, 0);

    connect(m_devices, &QComboBox::currentIndexChanged, this, &DevicesTab::showDevice);
    connect(copyAll, &Button::clicked, this, &DevicesTab::copy);
    connect(again, &Button::clicked, this, &DevicesTab::query);
}

void DevicesTab::setHost(const LabHost &host)
{
    m_host = host;
    delete std::exchange(m_query, nullptr);
    showAnswer();
    if (isVisible() && !m_answers.contains(host.name))
        query();
}

/// Only a host that is being looked at is asked, since that puts the runner there.
void DevicesTab::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    if (!m_query && !m_answers.contains(m_host.name))
        query();
}

void DevicesTab::query()
{
    delete std::exchange(m_query, new QObject(this));
    const auto tell = [this](const QString &activity) { m_status->say(Tone::Info, activity + "…"); };
    tell(Tr::tr("Looking for devices on %1").arg(m_host.name));
    RunnerCall::ask(m_access, m_host, "devices", m_query, tell)
        .then(m_query, [this](const Result<QJsonObject> &answer) {
            std::exchange(m_query, nullptr)->deleteLater();
            if (!answer)
                return m_status->say(Tone::Warning, answer.error().message);
            m_answers.insert(m_host.name, *answer);
            showAnswer();
        });
}

void DevicesTab::showAnswer()
{
    const QJsonObject answer = m_answers.value(m_host.name);
    m_status->say(Tone::Neutral, describeUnavailable(answer["unavailable"]).join('\n'));
    m_devices->clear();
    for (const auto &item : answer["devices"].toArray()) {
        const Device device = Device::fromJson(item.toObject());
        m_devices->addItem(joinDotted({device.id, printable(device.name)}), item.toObject());
    }
    m_devices->setCurrentIndex(std::min(1, m_devices->count() - 1)); // The processor is listed first.
}

void DevicesTab::showDevice()
{
    QList<TextTable::Row> rows;
    for (const QStringList &cells : rowsInView())
        rows.append({cells, cells.last()});
    m_table->setRows(rows);
}

void DevicesTab::copy() const
{
    QString text;
    for (const QStringList &cells : rowsInView())
        text += cells.join(": ") + '\n';
    QGuiApplication::clipboard()->setText(text);
}

QList<QStringList> DevicesTab::rowsInView() const
{
    return deviceQueryRows(m_devices->currentData().toJsonObject());
}

} // namespace gpudesk

#include "moc_DevicesTab.cpp"
