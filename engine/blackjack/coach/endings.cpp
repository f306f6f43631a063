#include "engine/blackjack/coach/endings.hpp"

#include <algorithm>
#include <numeric>

namespace arcade::blackjack {
namespace {

/// A set on which the dealer stands.
struct Standing {
    int cards = 0;
    int aces = 0;
    /// The set of its other cards.
    int without_aces = 0;
    double orders = 0;
};

/// Where the factor is in the list, to which it is added if need be.
int place_of(Endings::Factor factor, std::vector<Endings::Factor>& list) {
    const auto place = static_cast<int>(std::ranges::find(list, factor) - list.begin());
    if (place == std::ssize(list)) {
        list.push_back(factor);
    }
    return place;
}

class EndingsBuilder {
public:
    explicit EndingsBuilder(const DrawGraph& graph) : graph_(graph), product_of_(graph.size()) {}

    void add(const Standing& set, int total) {
        sets_[best_total - total].push_back(set);
        endings_.rows.resize(std::max<std::size_t>(endings_.rows.size(), set.cards + 1));
        Endings::Row& row = endings_.rows[set.cards];
        row = {std::min(row.fewest, set.aces), std::max(row.end, set.aces + 1)};
        endings_.most_aces = std::max(endings_.most_aces, set.aces);
    }

    /// From the highest total down, so that a strong hand needs only the first products.
    [[nodiscard]] Endings finish() {
        for (Endings::Row& row : endings_.rows) {
            row.fewest = std::min(row.fewest, row.end);
            kind_without_aces_.push_back(endings_.kinds - row.fewest);
            endings_.kinds += row.end - row.fewest;
        }
        for (std::size_t index = 0; index < sets_.size(); ++index) {
            add_products(sets_[index]);
            endings_.from_best[index] = ending_of(sets_[index]);
        }
        return std::move(endings_);
    }

private:
    /// In the graph's order, in which a product seldom has to wait for the one just before it.
    void add_products(std::span<const Standing> sets) {
        constexpr int lacking = -1;
        for (const Standing& set : sets) {
            for (int node = set.without_aces; node != 0 && product_of_[node] == 0;
                 node = graph_[node].parent) {
                product_of_[node] = lacking;
            }
        }
        for (int node = 0; node < graph_.size(); ++node) {
            if (product_of_[node] == lacking) {
                const DrawGraph::Node& set = graph_[node];
                const Endings::Factor last{set.greatest, set.drawn.count(set.greatest) - 1};
                product_of_[node] = static_cast<int>(endings_.products.size());
                endings_.products.push_back(
                    {product_of_[set.parent], place_of(last, endings_.factors)});
            }
        }
    }

    [[nodiscard]] Endings::Ending ending_of(std::span<const Standing> sets) const {
        Endings::Ending ending{std::vector<Endings::Term>(sets.size()),
                               std::vector<int>(endings_.kinds), endings_.products.size()};
        for (const Standing& set : sets) {
            ++ending.terms_of_kind[kind_of(set)];
        }
        std::vector<int> next(endings_.kinds);
        std::exclusive_scan(ending.terms_of_kind.begin(), ending.terms_of_kind.end(), next.begin(),
                            0);
        for (const Standing& set : sets) {
            ending.terms[next[kind_of(set)]++] = {product_of_[set.without_aces], set.orders};
        }
        return ending;
    }

    [[nodiscard]] int kind_of(const Standing& set) const {
        return kind_without_aces_[set.cards] + set.aces;
    }

    const DrawGraph& graph_;
    std::array<std::vector<Standing>, standing_totals + 1> sets_;
    /// By row.
    std::vector<int> kind_without_aces_;
    /// By node.
    std::vector<int> product_of_;
    Endings endings_;
};

}  // namespace

Endings list_endings(const Rules& rules, const DrawGraph& graph, std::span<const double> orders) {
    EndingsBuilder builder(graph);
    int without_aces = 0;
    for (const int node : graph.by_aces()) {
        without_aces = graph[node].points.has_ace ? without_aces : node;
        if (orders[node] != 0 && !rules.dealer_hits(graph.total(node))) {
            const Composition& drawn = graph[node].drawn;
            builder.add({drawn.size(), drawn.count(1), without_aces, orders[node]},
                        graph.total(node).best());
        }
    }
    return builder.finish();
}

}  // namespace arcade::blackjack
