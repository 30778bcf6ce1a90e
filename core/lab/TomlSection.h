#pragma once

#include "core/base/Time.h"

#include <QMap>
#include <QStringList>

#include <toml++/toml.h>

#include <optional>

namespace gpudesk {

/// What reading a file has turned up. Each message starts with the file and the line.
struct TomlFindings
{
    QString fileName;
    QStringList topKeys;        ///< Those that people append to a file, where they end up under its last heading.
    std::optional<Error> error; ///< The first one: later ones are often its echo.
    QStringList warnings;

    QString locate(const toml::source_region &where, const QString &message) const;
};

/// Typed access to one table. A wrong value becomes a finding and reads as absent, so callers need no checks.
class TomlSection
{
public:
    TomlSection(const toml::table &table, TomlFindings &findings) : m_table(&table), m_findings(&findings) {}

    bool has(const char *key) { return find(key) != nullptr; }
    /// For a key that may be written in several ways.
    toml::node_type typeOf(const char *key);
    /// In alphabetical order.
    QByteArrayList keys() const;

    QString text(const char *key);
    /// A list of texts. A single text counts as a list of one.
    QStringList texts(const char *key);
    /// A table of texts, such as { cuda = "11.8" }.
    QMap<QString, QString> textsByName(const char *key);
    bool flag(const char *key);
    std::optional<double> number(const char *key, double least, double most);
    std::optional<int> wholeNumber(const char *key, int least, int most);
    std::optional<Seconds> duration(const char *key);

    /// `[key]`
    std::optional<TomlSection> section(const char *key);
    /// `[[key]]`
    QList<TomlSection> sections(const char *key);
    /// `[key.NAME]`
    QList<std::pair<QString, TomlSection>> namedSections(const char *key);

    /// Both point at the key's line, or at the table's if the key is absent.
    void fail(const char *key, const QString &message);
    void warn(const char *key, const QString &message);
    /// Whether anything in the file has.
    bool hasFailed() const { return m_findings->error.has_value(); }

    /// Turns an error in `read` into a warning. For keys that earlier releases accepted whatever they held.
    template <typename Read>
    auto leniently(Read read)
    {
        std::optional<Error> earlier = std::exchange(m_findings->error, std::nullopt);
        auto value = read();
        if (const std::optional<Error> mistake = std::exchange(m_findings->error, std::move(earlier))) {
            m_findings->warnings << mistake->message;
            value = {};
        }
        return value;
    }

    /// Warns of every key that has not been asked for and is not among `alsoKnown`.
    void warnOfUnknownKeys(const QStringList &alsoKnown = {});

private:
    const toml::node *find(const char *key);
    QString locate(const char *key, const QString &message) const;

    const toml::table *m_table;
    TomlFindings *m_findings;
    QStringList m_known;
};

} // namespace gpudesk
