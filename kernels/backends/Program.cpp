#include "kernels/backends/Program.h"

#include "kernels/backends/EmbeddedFiles.h"
#include "kernels/backends/Text.h"

#include <stdexcept>

namespace kernels {

Program Program::bundled(const std::string &path)
{
    const EmbeddedFiles &files = embeddedFiles();
    const auto source = files.find(path);
    if (source == files.end())
        throw std::logic_error(text("The runner holds no file ", path, '.'));
    const auto fatbin = files.find(path + ".fatbin");
    return {path, std::string(source->second), fatbin == files.end() ? std::string_view() : fatbin->second, {}};
}

Program &Program::define(const std::string &macro, const std::string &value)
{
    options.push_back(text("-D", macro, '=', value));
    return *this;
}

Program &Program::define(const std::string &macro, std::size_t value)
{
    return define(macro, std::to_string(value));
}

std::string Program::key() const
{
    return text(join(options), '\n', source);
}

} // namespace kernels
