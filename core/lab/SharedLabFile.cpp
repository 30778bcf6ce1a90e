#include "core/lab/SharedLabFile.h"

#include <algorithm>
#include <sstream>

namespace gpudesk {
namespace {

void keepOnlyKeys(toml::table &table, std::initializer_list<std::string_view> keys)
{
    for (auto entry = table.begin(); entry != table.end();)
        entry = std::ranges::count(keys, entry->first.str()) > 0 ? std::next(entry) : table.erase(entry);
}

} // namespace

QString sharedPartOf(const toml::table &labFile)
{
    toml::table shared = labFile;
    keepOnlyKeys(shared, {"name", "timezone", "notice", "contact", "scratch", "gateway", "timeout", "poll_interval",
                          "roles", "people", "hosts"});
    if (toml::table *people = shared["people"].as_table()) {
        for (auto &&person : *people) {
            if (toml::table *entry = person.second.as_table())
                keepOnlyKeys(*entry, {"logins"});
        }
    }
    std::ostringstream text;
    text << toml::toml_formatter(shared, toml::format_flags::allow_unicode_strings);
    return QString::fromStdString(text.str());
}

} // namespace gpudesk
