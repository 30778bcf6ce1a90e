#include "core/lab/TomlSection.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

namespace gpudesk {
namespace {

QString fromToml(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString textOf(const toml::node &node)
{
    return fromToml(node.value_or(std::string_view())).trimmed();
}

} // namespace

QString TomlFindings::locate(const toml::source_region &where, const QString &message) const
{
    return QString("%1:%2: %3").arg(fileName, QString::number(std::max(1U, where.begin.line)), message);
}

toml::node_type TomlSection::typeOf(const char *key)
{
    const toml::node *node = find(key);
    return node ? node->type() : toml::node_type::none;
}

QByteArrayList TomlSection::keys() const
{
    QByteArrayList result;
    for (const auto &entry : *m_table)
        result << entry.first.data();
    return result;
}

QString TomlSection::text(const char *key)
{
    const toml::node *node = find(key);
    if (node && !node->is_string())
        fail(key, Tr::tr("\"%1\" must be text. Put its value in double quotes.").arg(key));
    return node ? textOf(*node) : QString();
}

QStringList TomlSection::texts(const char *key)
{
    const toml::node *node = find(key);
    if (!node)
        return {};
    if (node->is_string())
        return {textOf(*node)};
    const toml::array *array = node->as_array();
    if (!array || !(array->empty() || array->is_homogeneous<std::string>())) {
        fail(key, Tr::tr(R"("%1" must be a list of texts, such as ["one", "two"].)").arg(key));
        return {};
    }
    QStringList result;
    for (const toml::node &item : *array)
        result << textOf(item);
    return result;
}

QMap<QString, QString> TomlSection::textsByName(const char *key)
{
    QMap<QString, QString> result;
    if (std::optional<TomlSection> table = section(key)) {
        for (const auto &entry : *table->m_table)
            result.insert(fromToml(entry.first.str()), table->text(entry.first.data()));
    }
    return result;
}

bool TomlSection::flag(const char *key)
{
    const toml::node *node = find(key);
    if (node && !node->is_boolean())
        fail(key, Tr::tr("\"%1\" must be true or false, without quotes.").arg(key));
    return node && node->value_or(false);
}

std::optional<double> TomlSection::number(const char *key, double least, double most)
{
    const toml::node *node = find(key);
    if (!node)
        return std::nullopt;
    const std::optional<double> value = node->is_number() ? node->value<double>() : std::nullopt;
    if (value && *value >= least && *value <= most)
        return value;
    fail(key, Tr::tr("\"%1\" must be a number from %2 to %3, without quotes.").arg(key).arg(least).arg(most));
    return std::nullopt;
}

std::optional<int> TomlSection::wholeNumber(const char *key, int least, int most)
{
    const std::optional<double> value = number(key, least, most);
    if (value && *value != static_cast<int>(*value))
        fail(key, Tr::tr("\"%1\" must be a whole number.").arg(key));
    return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

std::optional<Seconds> TomlSection::duration(const char *key)
{
    const toml::node *node = find(key);
    if (!node)
        return std::nullopt;
    if (const Result<Seconds> parsed = parseDuration(textOf(*node)))
        return *parsed;
    fail(key, Tr::tr(R"("%1" must be a duration with its unit, in quotes: "20s", "90m", "36h" or "3d".)").arg(key));
    return std::nullopt;
}

std::optional<TomlSection> TomlSection::section(const char *key)
{
    const toml::node *node = find(key);
    if (node && node->is_table())
        return TomlSection(*node->as_table(), *m_findings);
    if (node)
        fail(key, Tr::tr("\"%1\" must be a table, such as %1 = { name = \"value\" }.").arg(key));
    return std::nullopt;
}

QList<TomlSection> TomlSection::sections(const char *key)
{
    const toml::node *node = find(key);
    QList<TomlSection> result;
    if (node && node->is_array_of_tables()) {
        for (const toml::node &item : *node->as_array())
            result.emplaceBack(*item.as_table(), *m_findings);
    } else if (node) {
        fail(key, Tr::tr("Start each entry of \"%1\" with a line [[%1]], in double brackets.").arg(key));
    }
    return result;
}

QList<std::pair<QString, TomlSection>> TomlSection::namedSections(const char *key)
{
    const toml::node *node = find(key);
    const toml::table *table = node ? node->as_table() : nullptr;
    QList<std::pair<QString, TomlSection>> result;
    if (table && (table->empty() || table->is_homogeneous<toml::table>())) {
        for (const auto &entry : *table)
            result.emplaceBack(fromToml(entry.first.str()), TomlSection(*entry.second.as_table(), *m_findings));
    } else if (node) {
        fail(key, Tr::tr("Start each entry of \"%1\" with a line [%1.NAME].").arg(key));
    }
    return result;
}

void TomlSection::fail(const char *key, const QString &message)
{
    if (!m_findings->error)
        m_findings->error = Error::badFile(locate(key, message));
}

void TomlSection::warn(const char *key, const QString &message)
{
    m_findings->warnings << locate(key, message);
}

void TomlSection::warnOfUnknownKeys(const QStringList &alsoKnown)
{
    const QStringList known = m_known + alsoKnown;
    for (const auto &entry : *m_table) {
        const QString key = fromToml(entry.first.str());
        if (known.contains(key))
            continue;
        if (m_findings->topKeys.contains(key)) {
            fail(entry.first.data(),
                 Tr::tr(R"("%1" is for the whole file. Move it above the first [heading].)").arg(key));
        } else {
            warn(entry.first.data(), Tr::tr(R"(The unknown key "%1" is ignored. The nearest known key here is "%2".)")
                                         .arg(key, nearestWord(key, known)));
        }
    }
}

const toml::node *TomlSection::find(const char *key)
{
    m_known << key;
    return m_table->get(key);
}

QString TomlSection::locate(const char *key, const QString &message) const
{
    const toml::node *node = m_table->get(key);
    return m_findings->locate(node ? node->source() : m_table->source(), message);
}

} // namespace gpudesk
