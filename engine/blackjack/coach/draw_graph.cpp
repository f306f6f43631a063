#include "engine/blackjack/coach/draw_graph.hpp"

namespace arcade::blackjack {

DrawGraph::DrawGraph(Total start, const Composition& shoe) : nodes_{{.total = start}} {
    // Drawing in rising order of value makes each set once, so nothing has to be looked up.
    for (int index = 0; index < size(); ++index) {
        const Node from = nodes_[index];
        for (int value = from.greatest; value <= from.room(); ++value) {
            if (from.drawn.count(value) < shoe.count(value)) {
                nodes_[index].successors[value - 1] = static_cast<std::int16_t>(size());
                Node& next = nodes_.emplace_back(from);
                next.drawn.add(value);
                next.total = from.total.plus(value);
                next.greatest = value;
                next.parent = index;
            }
        }
    }
    // A lower card leads to the same set as taking it before the greatest one.
    for (Node& node : nodes_) {
        for (int value = 1; value < node.greatest; ++value) {
            if (const int sibling = nodes_[node.parent].after(value); sibling != nowhere) {
                node.successors[value - 1] = nodes_[sibling].successors[node.greatest - 1];
            }
        }
    }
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
