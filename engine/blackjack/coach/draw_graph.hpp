#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "engine/blackjack/coach/composition.hpp"

namespace arcade::blackjack {

/// Every set of cards that a hand can take without passing 21. The order of drawing is forgotten,
/// which leaves at most 3,083 sets. They come in order of their points, so the first is empty, and
/// every graph is the beginning of one list, which is made once.
class DrawGraph {
public:
    struct Node {
        Composition drawn;
        /// Of the drawn cards alone.
        Total points;
        /// The greatest value drawn, and the set without one such card.
        std::int16_t greatest = 1;
        std::int16_t parent = 0;
        std::array<std::int16_t, all_values.size()> successors{};

        /// The set with one more card, which must not bust the hand.
        [[nodiscard]] int after(int value) const { return successors[value - 1]; }
    };

    explicit DrawGraph(Total start);

    [[nodiscard]] int size() const { return static_cast<int>(nodes_.size()); }
    [[nodiscard]] const Node& operator[](int index) const { return nodes_[index]; }

    /// Of the hand, once it has drawn a set.
    [[nodiscard]] Total total(int index) const {
        const Total points = nodes_[index].points;
        return {start_.hard + points.hard, start_.has_ace || points.has_ace};
    }

    /// The greatest value that does not then bust it.
    [[nodiscard]] int room(int index) const { return std::min(10, best_total - total(index).hard); }

    /// Every set, with those that differ only in their aces together.
    [[nodiscard]] std::span<const int> by_aces() const { return by_aces_; }

    /// Where a set is, which must be in the graph.
    [[nodiscard]] int find(const Composition& drawn) const;

private:
    Total start_;
    std::span<const Node> nodes_;
    std::span<const int> by_aces_;
};

}  // namespace arcade::blackjack
