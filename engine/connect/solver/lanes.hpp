#pragma once

#include <array>
#include <type_traits>

#include "engine/connect/solver/cells.hpp"

namespace arcade::connect::solver {

/// Four sets of cells side by side: one AVX2 register, or two of SSE2 or NEON.
using Lanes = Cells __attribute__((vector_size(32)));
inline constexpr int lane_count = sizeof(Lanes) / sizeof(Cells);

/// Four wide sets, with the operators of Lanes. A shift is by 1 to 63 bits.
struct alignas(sizeof(Lanes)) WideLanes {
    Lanes low;
    Lanes high;

    WideLanes() = default;
    ARCADE_INLINE WideLanes(Lanes low_words, Lanes high_words) : low(low_words), high(high_words) {}
    /// Implicit, because a number beside a built-in vector stands for itself in every lane too.
    ARCADE_INLINE WideLanes(WideCells set)  // NOLINT(google-explicit-constructor)
        : low(Lanes{} + low_word(set)), high(Lanes{} + high_word(set)) {}

    ARCADE_INLINE WideCells operator[](int lane) const {
        return WideCells{high[lane]} << 64 | low[lane];
    }

    ARCADE_INLINE WideLanes operator~() const { return {~low, ~high}; }
    ARCADE_INLINE WideLanes operator-() const { return WideLanes{} - *this; }
    ARCADE_INLINE WideLanes operator<<(int bits) const {
        return {low << bits, high << bits | low >> (64 - bits)};
    }
    ARCADE_INLINE WideLanes operator>>(int bits) const {
        return {low >> bits | high << (64 - bits), high >> bits};
    }

    ARCADE_INLINE friend WideLanes operator&(const WideLanes& left, const WideLanes& right) {
        return {left.low & right.low, left.high & right.high};
    }
    ARCADE_INLINE friend WideLanes operator|(const WideLanes& left, const WideLanes& right) {
        return {left.low | right.low, left.high | right.high};
    }
    ARCADE_INLINE friend WideLanes operator^(const WideLanes& left, const WideLanes& right) {
        return {left.low ^ right.low, left.high ^ right.high};
    }
    ARCADE_INLINE friend WideLanes operator+(const WideLanes& left, const WideLanes& right) {
        const Lanes sum = left.low + right.low;
        const Lanes carry = ((left.low & right.low) | ((left.low | right.low) & ~sum)) >> 63;
        return {sum, left.high + right.high + carry};
    }
    ARCADE_INLINE friend WideLanes operator-(const WideLanes& left, const WideLanes& right) {
        const Lanes rest = left.low - right.low;
        const Lanes borrow = ((~left.low & right.low) | ((~left.low | right.low) & rest)) >> 63;
        return {rest, left.high - right.high - borrow};
    }
};

template <class Set>
using LanesOf = std::conditional_t<std::is_same_v<Set, Cells>, Lanes, WideLanes>;

ARCADE_INLINE Lanes lanes_of(const std::array<Cells, lane_count>& sets) {
    return Lanes{sets[0], sets[1], sets[2], sets[3]};
}

ARCADE_INLINE WideLanes lanes_of(const std::array<WideCells, lane_count>& sets) {
    return {Lanes{low_word(sets[0]), low_word(sets[1]), low_word(sets[2]), low_word(sets[3])},
            Lanes{high_word(sets[0]), high_word(sets[1]), high_word(sets[2]), high_word(sets[3])}};
}

/// Zero in the lanes whose sets are empty, and only there.
ARCADE_INLINE Lanes folded(Lanes lanes) {
    return lanes;
}

ARCADE_INLINE Lanes folded(const WideLanes& lanes) {
    return lanes.low | lanes.high;
}

ARCADE_INLINE WideLanes if_none(WideLanes condition, WideLanes set) {
    return {if_none(folded(condition), set.low), if_none(folded(condition), set.high)};
}

ARCADE_INLINE Cells united(Lanes lanes) {
    const Lanes halves = lanes | __builtin_shufflevector(lanes, lanes, 2, 3, 0, 1);
    return halves[0] | halves[1];
}

}  // namespace arcade::connect::solver
