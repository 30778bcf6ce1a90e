#include "core/server/Dispatcher.h"

#include "core/base/Tr.h"
#include "core/protocol/Version.h"

#include <QJsonArray>
#include <QTimer>

namespace gpudesk {

void Dispatcher::resume(Directory &directory, const QList<Service *> &services)
{
    m_directory = &directory;
    m_term = std::make_unique<QObject>();
    for (Service *service : services) {
        connect(service, &Service::announced, this, &Dispatcher::announced, Qt::UniqueConnection);
        for (const Method &method : service->methods())
            m_methods.insert(method.name, method);
    }
    beginWaiting();
}

Reply<> Dispatcher::pause(std::chrono::milliseconds patience)
{
    if (!m_term)
        return Done();
    if (!m_pause)
        m_pause.emplace();
    QTimer::singleShot(m_underWay.empty() ? 0ms : patience, m_term.get(), [this] { completePause(); });
    return m_pause->reply();
}

Reply<QJsonObject> Dispatcher::greet(uid_t user)
{
    return enqueue(user, [this](const Person &caller) {
        return QJsonObject{{"version", protocol::version},
                           {"server_version", GPUDESK_VERSION},
                           {"user", caller.name},
                           {"admin", caller.admin},
                           {"methods", QJsonArray::fromStringList(m_methods.keys())}};
    });
}

Reply<QJsonObject> Dispatcher::answer(uid_t user, const protocol::Call &call,
                                      std::function<void(const QString &)> subscribe)
{
    return enqueue(user, [this, call, subscribe = std::move(subscribe)](const Person &caller) -> Reply<QJsonObject> {
        const auto method = m_methods.constFind(call.method);
        if (method == m_methods.cend()) {
            return Error{"unknown-method", Tr::tr(R"(gpudesk-server %1 has no method "%2". It may need an update.)")
                                               .arg(GPUDESK_VERSION, call.method)};
        }
        if (method->access != Method::Access::Anybody && !caller.admin) {
            return Error{"forbidden",
                         Tr::tr("This is for the lab's administrators, and %1 is not one.").arg(caller.name),
                         Error::Kind::Refused};
        }
        if (!method->subscribesTo.isEmpty())
            subscribe(method->subscribesTo);
        return method->answer({caller, call.parameters});
    });
}

Reply<QJsonObject> Dispatcher::enqueue(uid_t user, Work work)
{
    m_waiting.push_back({user, std::move(work)});
    Reply<QJsonObject> reply = m_waiting.back().promise.reply();
    beginWaiting();
    return reply;
}

void Dispatcher::beginWaiting()
{
    for (; m_term && !m_pause && !m_waiting.empty(); m_waiting.pop_front()) {
        const Errand &errand = m_waiting.front();
        const qint64 ticket = ++m_lastTicket;
        m_underWay.emplace(ticket, errand.promise);
        m_directory->personWithId(errand.user)
            .andThen(m_term.get(), errand.work)
            .then(m_term.get(), [this, ticket](const Result<QJsonObject> &outcome) {
                m_underWay.extract(ticket).mapped().resolve(outcome);
                if (m_pause && m_underWay.empty())
                    QTimer::singleShot(0, m_term.get(), [this] { completePause(); });
            });
    }
}

void Dispatcher::completePause()
{
    m_term.reset();
    m_methods.clear();
    for (const auto &left : std::exchange(m_underWay, {}))
        left.second.resolve(Error{"reply-lost", Tr::tr("The server was reloaded or stopped before it could answer.")});
    std::exchange(m_pause, std::nullopt)->resolve(Done());
}

} // namespace gpudesk

#include "moc_Dispatcher.cpp"
