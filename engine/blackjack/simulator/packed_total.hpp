#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/blackjack/coach/composition.hpp"
#include "engine/blackjack/hand.hpp"

// The simulator's numbers are all of one unsigned type, so that none is widened to index an array.

namespace arcade::blackjack {

/// Indexed by a card's value. The first entry is spare.
template <class T>
using PerValue = std::array<T, all_values.size() + 1>;

/// A Total as one small number, which takes a card without a branch and indexes an array.
class PackedTotal {
public:
    static constexpr std::size_t kinds = 64;
    /// No total has these bits. They are the hands that the dealer need not draw against.
    static constexpr std::size_t bust = kinds - 3;
    static constexpr std::size_t surrendered = kinds - 2;
    static constexpr std::size_t blackjack = kinds - 1;

    std::size_t bits = 0;

    [[nodiscard]] constexpr bool stands() const { return bits < bust; }

    [[nodiscard]] constexpr Total unpacked() const {
        return bits == blackjack ? Total{}.plus(1).plus(10)
                                 : Total{static_cast<int>(bits % ace_bit), bits >= ace_bit};
    }

    [[nodiscard]] static constexpr std::uint8_t bits_of(Total total) {
        return static_cast<std::uint8_t>(total.bust() ? bust
                                                      : total.hard + (total.has_ace ? ace_bit : 0));
    }

private:
    static constexpr std::size_t ace_bit = kinds / 2;
};

template <class T>
using PerTotal = std::array<T, PackedTotal::kinds>;

inline constexpr auto totals_after_a_card = [] {
    PerValue<PerTotal<std::uint8_t>> table{};
    for (const int value : all_values) {
        for (std::size_t bits = 0; bits < PackedTotal::kinds; ++bits) {
            table[value][bits] = PackedTotal::bits_of(PackedTotal{bits}.unpacked().plus(value));
        }
    }
    return table;
}();

[[nodiscard]] constexpr PackedTotal plus(PackedTotal total, std::size_t value) {
    return {totals_after_a_card[value][total.bits]};
}

/// A second value of 0 stands for no card.
inline constexpr auto totals_as_dealt = [] {
    PerValue<std::array<std::uint8_t, 16>> table{};
    for (const int first : all_values) {
        for (int second = 0; second <= 10; ++second) {
            const Total total = Total{}.plus(first).plus(second);
            table[first][second] =
                total.best() == best_total ? PackedTotal::blackjack : PackedTotal::bits_of(total);
        }
    }
    return table;
}();

/// Of the first two cards, which alone can make a blackjack.
[[nodiscard]] constexpr PackedTotal as_dealt(std::size_t first, std::size_t second) {
    return {totals_as_dealt[first][second]};
}

}  // namespace arcade::blackjack
