#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "engine/connect/solver/features.hpp"

// A small neural network rates each move by how cheaply it is likely to prove the target. It only
// orders the search, so it cannot change a score. It has one hidden layer, which is the sum of a
// row of weights for each feature. The rating is the positive part of the layer's first half, less
// that of its second half. app/tools/ordering trains it.

namespace arcade::connect::solver {

inline constexpr int hidden_units = 64;

struct alignas(64) WeightRow {
    std::array<std::int16_t, hidden_units> units;
};

extern const std::array<WeightRow, feature_count> weights;

class HiddenLayer {
public:
    ARCADE_INLINE void add(Feature feature) {
#pragma GCC unroll 8
        for (int part = 0; part < part_count; ++part) {
            Units row;
            std::memcpy(&row, &weights[feature].units[part * units_per_part], sizeof row);
            parts_[part] += row;
        }
    }

    [[nodiscard]] ARCADE_INLINE int rating() const {
        Units sum{};
#pragma GCC unroll 8
        for (int part = 0; part < part_count / 2; ++part) {
            sum += positive(parts_[part]) - positive(parts_[part + part_count / 2]);
        }
        auto half = __builtin_shufflevector(sum, sum, 0, 1, 2, 3, 4, 5, 6, 7) +
                    __builtin_shufflevector(sum, sum, 8, 9, 10, 11, 12, 13, 14, 15);
        half += __builtin_shufflevector(half, half, 4, 5, 6, 7, 4, 5, 6, 7);
        half += __builtin_shufflevector(half, half, 2, 3, 2, 3, 4, 5, 6, 7);
        return half[0] + half[1];
    }

private:
    using Units = std::int16_t __attribute__((vector_size(32)));
    static constexpr int units_per_part = sizeof(Units) / sizeof(std::int16_t);
    static constexpr int part_count = hidden_units / units_per_part;

    ARCADE_INLINE static Units positive(Units units) {
        const Units zero{};
        return units > zero ? units : zero;
    }

    std::array<Units, part_count> parts_{};
};

}  // namespace arcade::connect::solver
