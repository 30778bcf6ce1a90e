#pragma once

#include "core/base/Worker.h"
#include "core/client/CalendarCopy.h"
#include "core/client/ServerLink.h"

#include <QTimer>

namespace gpudesk {

/// Keeps a CalendarCopy in step with the server from the first confirm() on, and on disk for when that is away.
class CalendarFollower : public QObject
{
    Q_OBJECT

public:
    CalendarFollower(ServerLink &link, const Clock &clock, QString keptPath);
    ~CalendarFollower() override;

    /// After it has succeeded, copy() is there, is up to date, and has all of `period`.
    Reply<> confirm(const Interval &period);
    /// The last that is known, from the disk if need be.
    const std::optional<CalendarCopy> &copy();
    /// Why nothing need be asked of the server now. It comes back by itself, with changed().
    std::optional<Error> absence() const;
    /// For what the server has told in an answer, ahead of its announcement.
    void take(const protocol::News &news);

signals:
    /// The copy has, or whether it is up to date.
    void changed();

private:
    Reply<> catchUp();
    Reply<> compareEditions();
    Reply<> readAnew();
    Reply<> readPast(const Interval &period);
    void hear(const QJsonObject &announcement);
    void lose(const Error &reason);
    void lookIn();
    void tell();
    void save();

    ServerLink &m_link;
    const Clock &m_clock;
    const QString m_keptPath;
    std::optional<CalendarCopy> m_copy;
    std::optional<Error> m_absence;
    std::optional<Reply<>> m_catchingUp;
    std::optional<QList<QJsonObject>> m_heardMeanwhile; ///< While it is read anew.
    bool m_isInStep = false;                            ///< No announcement has been missed, as far as is known.
    bool m_isTelling = false;
    bool m_isUnsaved = false;
    QTimer m_lookout;
    QTimer m_saving;
    Worker m_disk;
};

} // namespace gpudesk
