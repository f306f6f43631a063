#pragma once

#include <array>
#include <cstdint>

#include "engine/connect/solver/cells.hpp"

namespace arcade::connect::solver {

/// Which moves have lately reached the target, in general and as answers to each other move.
/// Answering alike in like positions leads to the same positions again, which the table knows.
class History {
public:
    /// In the units of a move's rating.
    [[nodiscard]] ARCADE_INLINE int bonus(int played, unsigned last_cell, unsigned cell) const {
        const Side& side = sides_[played & 1];
        return side.moves[cell % cells] + 3 * side.answers[last_cell % cells][cell % cells] / 2;
    }

    ARCADE_INLINE void record(const auto& node, const auto& children, Moves success,
                              Moves failures) {
        Side& side = sides_[node.played & 1];
        Merits& answers = side.answers[static_cast<unsigned>(node.last_cell) % cells];
        for (int move = 0; children.all() >> move != 0; ++move) {
            const unsigned cell = static_cast<unsigned>(children.cell(move)) % cells;
            const int outcome =
                static_cast<int>(success >> move & 1) - static_cast<int>(failures >> move & 1);
            blend(side.moves[cell], outcome);
            blend(answers[cell], outcome);
        }
    }

private:
    /// On a board of more bits, cells that are far apart share their merits.
    static constexpr unsigned cells = 64;

    /// A moving average of outcomes, between -120 and 120.
    using Merit = std::int8_t;
    using Merits = std::array<Merit, cells>;

    struct Side {
        Merits moves;
        std::array<Merits, cells> answers;
    };

    ARCADE_INLINE static void blend(Merit& merit, int outcome) {
        merit = static_cast<Merit>(merit + ((outcome * 120 - merit + 3) * 3 >> 4));
    }

    std::array<Side, 2> sides_{};
};

}  // namespace arcade::connect::solver
