#pragma once

#include <array>
#include <cstdint>

#include "engine/connect/network/inputs.hpp"

// Each column has its own units: the sum of the rows that inputs.hpp gives it, cut off at 0 and at
// a ceiling. They rate a move there. Added up over the columns, they pass through one hidden layer
// to the position's value. No weight belongs to a column or a size, so one set serves every board.

namespace arcade::connect::network {

inline constexpr int column_units = 48;
inline constexpr int hidden_units = 32;

/// What stands for 1 in a unit, a value and a rating, and in the weights that follow the units.
inline constexpr int unit_one = 256;
inline constexpr int weight_one = 512;
/// With these bounds no sum overflows: 16 bits for units, and 32 for what is made of them.
inline constexpr int greatest_row_weight = unit_one;
inline constexpr int greatest_head_weight = 2 * weight_one;
inline constexpr int unit_ceiling = 8 * unit_one;

/// The trainer has them as floats.
template <class Number>
struct alignas(64) Layers {
    using Units = std::array<Number, column_units>;

    struct alignas(64) Head {
        std::array<Units, hidden_units> hidden;
        Units rating;
        std::array<Number, hidden_units> bias;
        std::array<Number, hidden_units> value;
    };

    std::array<Units, row_count> rows;
    /// By the colour to move.
    std::array<Head, 2> heads;
};

using Weights = Layers<std::int16_t>;

/// weights.bin, which app/tools/network makes, where it lies in the program.
[[nodiscard]] const Weights& shipped_weights();

}  // namespace arcade::connect::network
