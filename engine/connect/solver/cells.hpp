#pragma once

#include <bit>
#include <cstdint>

/// The search is compiled once for each instruction set, and only what is inlined into it is
/// compiled with it.
#define ARCADE_INLINE [[gnu::always_inline]] inline

namespace arcade::connect::solver {

/// A set of cells, one bit each: column after column, each from the bottom up. Code that takes a
/// `Set` works with either width.
using Cells = std::uint64_t;
using WideCells = __uint128_t;

/// Some of a position's safe moves, which are numbered from the left: one bit each.
using Moves = std::uint64_t;

template <class Set>
inline constexpr int bits_in = 8 * sizeof(Set);

ARCADE_INLINE constexpr std::uint64_t low_word(WideCells set) {
    return static_cast<std::uint64_t>(set);
}

ARCADE_INLINE constexpr std::uint64_t high_word(WideCells set) {
    return static_cast<std::uint64_t>(set >> 64);
}

ARCADE_INLINE constexpr int count_of(Cells set) {
    return std::popcount(set);
}

ARCADE_INLINE constexpr int count_of(WideCells set) {
    return std::popcount(low_word(set)) + std::popcount(high_word(set));
}

/// The number of the first bit, or the width of an empty set.
ARCADE_INLINE constexpr int index_of(Cells set) {
    return std::countr_zero(set);
}

ARCADE_INLINE constexpr int index_of(WideCells set) {
    const int low = std::countr_zero(low_word(set));
    return low + (std::countr_zero(high_word(set)) & -(low >> 6));
}

ARCADE_INLINE constexpr Cells reversed_bytes(Cells set) {
    return __builtin_bswap64(set);
}

ARCADE_INLINE constexpr WideCells reversed_bytes(WideCells set) {
    return WideCells{reversed_bytes(low_word(set))} << 64 | reversed_bytes(high_word(set));
}

template <class Set>
ARCADE_INLINE constexpr Set first_of(Set set) {
    return set & -set;
}

template <class Set>
ARCADE_INLINE constexpr Set without_first(Set set) {
    return set & (set - 1);
}

/// `set` where `condition` is empty, and nothing elsewhere.
template <class Set>
ARCADE_INLINE Set if_none(Set condition, Set set) {
    return condition == 0 ? set : Set{};
}

}  // namespace arcade::connect::solver
