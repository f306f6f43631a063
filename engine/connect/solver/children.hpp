#pragma once

#include <array>
#include <cstring>

#include "engine/connect/solver/follow_up.hpp"
#include "engine/connect/solver/node.hpp"

namespace arcade::connect::solver {

/// Four sets of cells side by side: one AVX2 register, or two of SSE2 or NEON.
using Lanes = Cells __attribute__((vector_size(32)));
inline constexpr int lane_count = sizeof(Lanes) / sizeof(Cells);

ARCADE_INLINE Cells united(Lanes lanes) {
    const Lanes halves = lanes | __builtin_shufflevector(lanes, lanes, 2, 3, 0, 1);
    return halves[0] | halves[1];
}

/// What each move from a node leads to, worked out for all columns at once.
template <int MostColumns>
class Children {
public:
    ARCADE_INLINE Children(const Shape& shape, const Node& node) {
        Lanes winning{};
        Lanes holding{};
        Lanes threatening{};
#pragma GCC unroll 2
        for (int first = 0; first < shape.columns; first += lane_count) {
            const Lanes move = node.moves & columns_from(shape, first);
            const Lanes pieces = node.own | move;
            const Lanes filled = node.filled | move;
            const Lanes threats = threats_of(shape, pieces, filled);
            const Lanes replies = safe_moves(shape, filled, threats);
            const Lanes danger =
                dangers(shape, share_out(shape, pieces, filled, threats, leaves_odd(shape, node)));
            winning |= if_none(replies, move);
            holding |= if_none(danger, move);
            threatening |= move ^ if_none(threats & ~node.own_threats, move);
            std::memcpy(&threats_[first], &threats, sizeof(Lanes));
            std::memcpy(&replies_[first], &replies, sizeof(Lanes));
            std::memcpy(&dangers_[first], &danger, sizeof(Lanes));
        }
        winning_ = united(winning);
        holding_ = united(holding);
        threatening_ = united(threatening);
    }

    /// The moves that leave the opponent no safe reply.
    [[nodiscard]] ARCADE_INLINE Cells winning() const { return winning_; }
    /// The moves after which following up cannot lose.
    [[nodiscard]] ARCADE_INLINE Cells holding() const { return holding_; }
    /// The moves that make a new threat.
    [[nodiscard]] ARCADE_INLINE Cells threatening() const { return threatening_; }

    [[nodiscard]] ARCADE_INLINE Cells threats(int column) const { return threats_[column]; }
    [[nodiscard]] ARCADE_INLINE Cells replies(int column) const { return replies_[column]; }
    [[nodiscard]] ARCADE_INLINE Cells danger(int column) const { return dangers_[column]; }

    [[nodiscard]] ARCADE_INLINE Node child(const Shape& shape, const Node& node, int column) const {
        const Cells move = node.moves & shape.column(column);
        return {.own = node.theirs(),
                .filled = node.filled | move,
                .own_threats = node.their_threats & ~move,
                .their_threats = threats_[column],
                .moves = replies_[column],
                .played = node.played + 1,
                .last_cell = std::countr_zero(move)};
    }

    /// The least that one of the holding moves scores.
    [[nodiscard]] ARCADE_INLINE int held_score(const Shape& shape, const Node& node,
                                               Cells move) const {
        const Cells filled = node.filled | move;
        const Shares shares = share_out(shape, node.own | move, filled,
                                        threats_[shape.column_of(move)], leaves_odd(shape, node));
        return followers_score(shape, shares, filled);
    }

private:
    ARCADE_INLINE static bool leaves_odd(const Shape& shape, const Node& node) {
        return ((shape.cells - node.played) & 1) == 0;
    }

    ARCADE_INLINE static Lanes columns_from(const Shape& shape, int first) {
        const auto cells = [&](int column) {
            return column < shape.columns ? shape.column(column) : 0;
        };
        return Lanes{cells(first), cells(first + 1), cells(first + 2), cells(first + 3)};
    }

    alignas(Lanes) std::array<Cells, MostColumns> threats_;
    std::array<Cells, MostColumns> replies_;
    std::array<Cells, MostColumns> dangers_;
    Cells winning_;
    Cells holding_;
    Cells threatening_;
};

}  // namespace arcade::connect::solver
