#pragma once

namespace kernels {

/// Marks a fixed text for the app's translations. The runner speaks English, and the app looks the whole text up.
constexpr const char *translatable(const char *text)
{
    return text;
}

} // namespace kernels
