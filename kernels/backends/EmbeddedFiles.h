#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace kernels {

/// Contents by path below kernels/. A zero byte follows each, outside its view.
using EmbeddedFiles = std::map<std::string, std::string_view>;

/// Every .cu, .cuh and .cl file, and X.cu.fatbin for each X.cu where the build had nvcc. The build generates this.
const EmbeddedFiles &embeddedFiles();

/// Those with this extension, such as ".cu".
inline std::vector<std::string> embeddedPaths(const std::string &extension)
{
    std::vector<std::string> paths;
    for (const auto &[path, content] : embeddedFiles()) {
        if (path.substr(path.rfind('.')) == extension)
            paths.push_back(path);
    }
    return paths;
}

} // namespace kernels
