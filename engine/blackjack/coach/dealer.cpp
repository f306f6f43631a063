#include "engine/blackjack/coach/dealer.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

namespace arcade::blackjack {
namespace {

std::optional<int> completes_blackjack(int up) {
    if (up == 1 || up == 10) {
        return 11 - up;
    }
    return std::nullopt;
}

/// Where the item is in the list, to which it is added if need be.
template <class Item>
int place_of(const Item& item, std::vector<Item>& list) {
    const auto place = static_cast<int>(std::ranges::find(list, item) - list.begin());
    if (place == std::ssize(list)) {
        list.push_back(item);
    }
    return place;
}

}  // namespace

double DealerOdds::bust() const {
    return std::max(
        0.0, no_blackjack - late_blackjack - std::accumulate(stands.begin(), stands.end(), 0.0));
}

Dealer::Dealer(const Rules& rules, int up, const Composition& unseen, const Composition& discards)
    : Dealer(rules, Total{}.plus(up), true, unseen, discards) {}

Dealer::Dealer(const Rules& rules, Total start, bool one_card, const Composition& unseen,
               const Composition& discards)
    : rules_(rules),
      discards_(discards),
      hole_unseen_(one_card && rules.hole_card),
      blackjack_card_(one_card ? completes_blackjack(start.hard) : std::nullopt),
      graph_(start) {
    count_orders(unseen);
    list_endings();
}

Dealer Dealer::holding(const Composition& rest) const {
    return {rules_, total_with(rest), rest.empty() && !rules_.hole_card, discards_, {}};
}

Total Dealer::total_with(const Composition& cards) const {
    const Total start = graph_.total(0);
    const Total more = cards.total();
    return {start.hard + more.hard, start.has_ace || more.has_ace};
}

void Dealer::count_orders(const Composition& unseen) {
    orders_.assign(graph_.size(), 0);
    orders_[0] = 1;
    for (int node = 0; node < graph_.size(); ++node) {
        if (orders_[node] == 0 || !rules_.dealer_hits(graph_.total(node))) {
            continue;
        }
        for (int value = 1; value <= graph_.room(node); ++value) {
            if (graph_[node].drawn.count(value) < unseen.count(value) &&
                (node != 0 || value != blackjack_card_)) {
                orders_[graph_[node].after(value)] += orders_[node];
            }
        }
    }
}

/// From the highest total down, so that a strong hand needs only the first products and kinds.
void Dealer::list_endings() {
    std::vector<int> known(graph_.size());
    for (int total = best_total; total >= dealers_least; --total) {
        Endings::Ending& ending = endings_.by_total[total - dealers_least];
        for (int node = 0; node < graph_.size(); ++node) {
            if (orders_[node] == 0 || graph_.total(node).best() != total ||
                rules_.dealer_hits(graph_.total(node))) {
                continue;
            }
            const Composition& drawn = graph_[node].drawn;
            const int kind = place_of(Endings::Kind{drawn.count(1), drawn.size()}, endings_.kinds);
            ending.terms.push_back({product_for(graph_.find(drawn.without_aces()), known),
                                    place_of(kind, ending.kind_of_sum), orders_[node]});
            endings_.most_cards = std::max(endings_.most_cards, drawn.size());
        }
        // Each term then adds to another sum than the one before it, and need not wait.
        std::ranges::stable_sort(ending.terms, {}, &Endings::Term::product);
        ending.products = endings_.products.size();
        ending.kinds = endings_.kinds.size();
    }
}

int Dealer::product_for(int node, std::vector<int>& known) {
    if (node != 0 && known[node] == 0) {
        const DrawGraph::Node& set = graph_[node];
        const int shorter = product_for(set.parent, known);
        const Endings::Factor last{set.greatest, set.drawn.count(set.greatest) - 1};
        known[node] = static_cast<int>(endings_.products.size());
        endings_.products.push_back({shorter, place_of(last, endings_.factors)});
    }
    return known[node];
}

DealerOdds Dealer::odds(const Composition& shoe) const {
    const Showdown showdown{shoe};
    return {stands_at({&showdown, 1}).front(), no_blackjack(shoe), late_blackjack(shoe)};
}

std::vector<double> Dealer::values_of_standing(std::span<const Showdown> showdowns) const {
    const std::vector<Stands> stands = stands_at(showdowns);
    std::vector<double> values(showdowns.size());
    for (std::size_t index = 0; index < showdowns.size(); ++index) {
        const auto& [shoe, total] = showdowns[index];
        values[index] =
            DealerOdds{stands[index], no_blackjack(shoe), late_blackjack(shoe)}.value_of_standing(
                total);
    }
    return values;
}

std::vector<Stands> Dealer::stands_at(std::span<const Showdown> showdowns) const {
    std::vector<Stands> stands = price(endings_, showdowns);
    if (!discards_.empty()) {
        add_discards(showdowns, stands);
    }
    return stands;
}

/// Adds the endings in which the dealer empties the shoe and goes on with the discards.
void Dealer::add_discards(std::span<const Showdown> showdowns, std::span<Stands> stands) const {
    std::map<std::pair<int, bool>, Stands> from_total;
    for (std::size_t index = 0; index < showdowns.size(); ++index) {
        const Composition& shoe = showdowns[index].shoe;
        if (shoe.size() >= dealers_least || !rules_.dealer_hits(total_with(shoe))) {
            continue;
        }
        const Total total = total_with(shoe);
        const auto [rest, is_new] = from_total.try_emplace({total.hard, total.has_ace});
        if (is_new) {
            rest->second = holding(shoe).odds(discards_).stands;
        }
        const double chance = chance_of_taking_all(shoe);
        for (std::size_t ending = 0; ending < rest->second.size(); ++ending) {
            stands[index][ending] += chance * rest->second[ending];
        }
    }
}

double Dealer::chance_of_taking_all(const Composition& shoe) const {
    double chance = orders_[graph_.find(shoe)];
    Composition left = shoe;
    for (const int value : all_values) {
        for (; left.count(value) > 0; left.remove(value)) {
            chance *= left.chance(value);
        }
    }
    return chance;
}

}  // namespace arcade::blackjack
