#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "engine/blackjack/coach/composition.hpp"

namespace arcade::blackjack {

/// Every set of cards that a hand can take from a shoe without passing 21. The order of drawing
/// is forgotten, which leaves at most 3,083 sets. A set comes after all of its subsets, and the
/// first is the empty one.
class DrawGraph {
public:
    /// The hand would be bust, or the shoe has no such card left.
    static constexpr int nowhere = 0;

    struct Node {
        Composition drawn;
        Total total;
        /// The greatest value drawn, and the set without one such card.
        int greatest = 1;
        int parent = 0;
        std::array<std::int16_t, all_values.size()> successors{};

        /// The greatest value that does not bust the hand.
        [[nodiscard]] int room() const { return std::min(10, best_total - total.hard); }
        /// The set with one more card, or `nowhere`.
        [[nodiscard]] int after(int value) const { return successors[value - 1]; }
    };

    DrawGraph(Total start, const Composition& shoe);

    [[nodiscard]] int size() const { return static_cast<int>(nodes_.size()); }
    [[nodiscard]] const Node& operator[](int index) const { return nodes_[index]; }

    /// Where a set is, which must be in the graph.
    [[nodiscard]] int find(const Composition& drawn) const;

private:
    std::vector<Node> nodes_;
};

}  // namespace arcade::blackjack
