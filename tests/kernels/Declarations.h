#pragma once

// Compares our own declaration of a library's function with the one in the real header.

#include <type_traits>
#include <utility>

namespace kernels::test {

/// All that a calling convention sees of a type: its size, and whether it goes in a floating-point register.
template <typename T>
constexpr int passedAs = std::is_floating_point_v<T> ? -int{sizeof(T)} : int{sizeof(T)};

template <>
inline constexpr int passedAs<void> = 0;

template <typename Function>
struct Call;

template <typename Result, typename... Parameters>
struct Call<Result(Parameters...)>
{
    using Shape = std::integer_sequence<int, passedAs<Result>, passedAs<Parameters>...>;
};

template <typename Ours, typename Theirs>
constexpr bool haveOneShape = std::is_same_v<typename Call<Ours>::Shape, typename Call<Theirs>::Shape>;

template <typename Owner, typename Ours, typename Theirs>
constexpr bool callsAlike(Ours *Owner::*, Theirs *)
{
    return haveOneShape<Ours, Theirs>;
}

} // namespace kernels::test
