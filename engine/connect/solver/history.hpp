#pragma once

#include <array>
#include <cstdint>

#include "engine/connect/solver/node.hpp"

namespace arcade::connect::solver {

/// Which moves have lately reached the target, in general and as answers to each other move.
/// Answering alike in like positions leads to the same positions again, which the table knows.
class History {
public:
    /// In the units of a move's rating.
    [[nodiscard]] ARCADE_INLINE int bonus(const Node& node, int cell) const {
        const Side& side = sides_[node.played & 1];
        return (2 * side.moves[cell] + 3 * side.answers[node.last_cell][cell]) / 3;
    }

    ARCADE_INLINE void record(const Node& node, Cells success, Cells failures) {
        Side& side = sides_[node.played & 1];
        for (Cells rest = node.moves; rest != 0; rest = without_first(rest)) {
            const int cell = std::countr_zero(rest);
            const int outcome =
                static_cast<int>(success >> cell & 1) - static_cast<int>(failures >> cell & 1);
            blend(side.moves[cell], outcome);
            blend(side.answers[node.last_cell][cell], outcome);
        }
    }

private:
    /// A moving average of outcomes, between -120 and 120.
    using Merit = std::int8_t;

    struct Side {
        std::array<Merit, 64> moves;
        std::array<std::array<Merit, 64>, 64> answers;
    };

    ARCADE_INLINE static void blend(Merit& merit, int outcome) {
        merit = static_cast<Merit>(merit + ((outcome * 120 - merit + 4) >> 3));
    }

    std::array<Side, 2> sides_{};
};

}  // namespace arcade::connect::solver
