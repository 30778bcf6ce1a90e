#pragma once

#include "core/base/Time.h"

#include <QJsonObject>

#include <limits>
#include <memory>
#include <optional>

namespace gpudesk::protocol {

/// Null for Instant::max(), which stands for "no end".
QJsonValue toJson(Instant instant);

/**
 * Reads an object from the other end, strictly: each field has one type and stated bounds. Unknown fields are ignored.
 *
 * A field that is missing or wrong reads as a harmless value, and the first such fault is kept, also when it lies in an
 * inner object. So read all, and end with result():
 *
 *     Fields fields(request.parameters);
 *     const Result<Ban> ban = fields.result(Ban{fields.text("user"), fields.text("reason", 500), fields.interval()});
 */
class Fields
{
public:
    static constexpr int longestName = 256;

    explicit Fields(const QJsonObject &object);

    /// Whether it is there and not null. All but flag() and the optional readers demand that.
    bool has(const QString &key) const;

    QString text(const QString &key, int longest = longestName) const;
    QString optionalText(const QString &key, int longest = longestName) const;
    /// Its place among `words`.
    int choice(const QString &key, const QStringList &words) const;
    /// False if absent.
    bool flag(const QString &key) const;
    int integer(const QString &key, int least = 0, int greatest = std::numeric_limits<int>::max()) const;
    /// From 0 to 2^53, as far as JSON's numbers are exact.
    qint64 bigInteger(const QString &key) const;
    double number(const QString &key) const;
    std::optional<double> optionalNumber(const QString &key) const;

    /// Exactly as 2027-01-11T09:00:00Z, from 1970 on.
    Instant instant(const QString &key) const;
    std::optional<Instant> optionalInstant(const QString &key) const;
    /// From "start" to "end", which is not before it.
    Interval interval() const;
    /// The same, but without an "end" it has none.
    Interval openInterval() const;

    Fields object(const QString &key) const;
    /// Lists that are absent are empty.
    QList<Fields> objects(const QString &key, int most) const;
    QStringList texts(const QString &key, int most, int longest = longestName) const;
    QList<int> integers(const QString &key, int most, int least = 0,
                        int greatest = std::numeric_limits<int>::max()) const;

    /// For a check of the caller's own. `expected` completes "must be".
    void refuse(const QString &key, const QString &expected) const;

    /// `value`, or the first fault as "bad-parameters".
    template <typename T = Done>
    Result<T> result(T value = {}) const
    {
        return *m_fault ? Result<T>(**m_fault) : Result<T>(std::move(value));
    }

private:
    Fields inner(const QString &key, const QJsonValue &value) const;
    QJsonArray array(const QString &key, int most) const;
    QString checkedText(const QString &key, const QJsonValue &value, int longest) const;
    qint64 checkedInteger(const QString &key, const QJsonValue &value, qint64 least, qint64 greatest) const;

    QJsonObject m_object;
    QString m_path; ///< "changes.booking.", for messages.
    std::shared_ptr<std::optional<Error>> m_fault = std::make_shared<std::optional<Error>>();
};

} // namespace gpudesk::protocol
