#include "engine/blackjack/coach/draw_graph.hpp"

#include <vector>

namespace arcade::blackjack {
namespace {

using Node = DrawGraph::Node;

std::span<const Node> up_to_points(std::span<const Node> sets, int points) {
    const auto hard = [](const Node& set) { return set.points.hard; };
    return {sets.begin(), std::ranges::upper_bound(sets, points, {}, hard)};
}

/// Drawing in rising order of value makes each set once, so nothing has to be looked up.
void add_sets_of(int points, std::vector<Node>& sets) {
    const std::size_t fewer_points = sets.size();
    for (std::size_t index = up_to_points(sets, points - 11).size(); index < fewer_points;
         ++index) {
        const int value = points - sets[index].points.hard;
        if (value >= sets[index].greatest) {
            sets[index].successors[value - 1] = static_cast<std::int16_t>(sets.size());
            Composition drawn = sets[index].drawn;
            drawn.add(value);
            sets.push_back({drawn, sets[index].points.plus(value), static_cast<std::int16_t>(value),
                            static_cast<std::int16_t>(index)});
        }
    }
}

std::vector<Node> every_set() {
    std::vector<Node> sets(1);
    for (int points = 1; points <= best_total; ++points) {
        add_sets_of(points, sets);
    }
    // A lower card leads to the same set as taking it before the greatest one.
    for (Node& set : sets) {
        for (int value = 1; value < set.greatest && set.points.hard + value <= best_total;
             ++value) {
            set.successors[value - 1] =
                sets[sets[set.parent].after(value)].successors[set.greatest - 1];
        }
    }
    return sets;
}

std::vector<int> ordered_by_aces(std::span<const Node> sets) {
    std::vector<int> order;
    for (int first = 0; first < std::ssize(sets); ++first) {
        if (!sets[first].points.has_ace) {
            order.push_back(first);
            for (int points = sets[first].points.hard; points < sets.back().points.hard; ++points) {
                order.push_back(sets[order.back()].after(1));
            }
        }
    }
    return order;
}

struct Lists {
    Lists() {
        for (int points = 0; points <= best_total; ++points) {
            by_aces[points] = ordered_by_aces(up_to_points(sets, points));
        }
    }

    std::vector<Node> sets = every_set();
    /// For each number of points that a hand has room for.
    std::array<std::vector<int>, best_total + 1> by_aces;
};

}  // namespace

DrawGraph::DrawGraph(Total start) : start_(start) {
    static const Lists lists;
    by_aces_ = lists.by_aces[std::max(0, best_total - start.hard)];
    nodes_ = std::span(lists.sets).first(by_aces_.size());
}

int DrawGraph::find(const Composition& drawn) const {
    int index = 0;
    for (const int value : all_values) {
        for (int card = 0; card < drawn.count(value); ++card) {
            index = nodes_[index].after(value);
        }
    }
    return index;
}

}  // namespace arcade::blackjack
