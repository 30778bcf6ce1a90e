#pragma once

#include <algorithm>
#include <vector>

namespace kernels {

template <typename T>
bool contains(const std::vector<T> &list, const T &item)
{
    return std::find(list.begin(), list.end(), item) != list.end();
}

template <typename T>
void addOnce(std::vector<T> &list, const T &item)
{
    if (!contains(list, item))
        list.push_back(item);
}

} // namespace kernels
