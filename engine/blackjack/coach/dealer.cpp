#include "engine/blackjack/coach/dealer.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

namespace arcade::blackjack {
namespace {

/// Dividing the values here gives the fewest products.
constexpr int greatest_low_value = 2;

std::optional<int> completes_blackjack(int up) {
    if (up == 1 || up == 10) {
        return 11 - up;
    }
    return std::nullopt;
}

}  // namespace

double DealerOdds::bust() const {
    return std::max(
        0.0, no_blackjack - late_blackjack - std::accumulate(stands.begin(), stands.end(), 0.0));
}

double DealerOdds::value_of_standing(int total) const {
    double value = no_blackjack - 2 * late_blackjack;
    for (int his = std::max(total, dealers_least); his <= best_total; ++his) {
        value -= stands[his - dealers_least] * (his == total ? 1 : 2);
    }
    return value;
}

Dealer::Dealer(const Rules& rules, int up, const Composition& unseen, const Composition& discards)
    : Dealer(rules, Total{}.plus(up), true, unseen, discards) {}

Dealer::Dealer(const Rules& rules, Total start, bool one_card, const Composition& unseen,
               const Composition& discards)
    : rules_(rules),
      discards_(discards),
      hole_unseen_(one_card && rules.hole_card),
      blackjack_card_(one_card ? completes_blackjack(start.hard) : std::nullopt),
      graph_(start, unseen) {
    count_orders();
    list_endings();
}

Dealer Dealer::holding(const Composition& rest) const {
    return {rules_, total_with(rest), rest.empty() && !rules_.hole_card, discards_, {}};
}

Total Dealer::total_with(const Composition& cards) const {
    const Total start = graph_[0].total;
    const Total more = cards.total();
    return {start.hard + more.hard, start.has_ace || more.has_ace};
}

double Dealer::busts_player(Total total, const Composition& unseen) const {
    const int least = best_total + 1 - total.hard;
    int cards = 0;
    for (int value = least; value <= 10; ++value) {
        cards += unseen.count(value);
    }
    if (!blackjack_card_ || !hole_unseen_) {
        return static_cast<double>(cards) / unseen.size();
    }
    // Count the pairs of next card and hole card, less those that hold a blackjack.
    const int others = unseen.size() - 1;
    const int with_blackjack =
        unseen.count(*blackjack_card_) * (*blackjack_card_ >= least ? cards - 1 : cards);
    return static_cast<double>(cards * others - with_blackjack) / (unseen.size() * others);
}

void Dealer::count_orders() {
    orders_.assign(graph_.size(), 0);
    orders_[0] = 1;
    for (int node = 0; node < graph_.size(); ++node) {
        if (!rules_.dealer_hits(graph_[node].total)) {
            continue;
        }
        for (const int value : all_values) {
            const int next = graph_[node].after(value);
            if (next != DrawGraph::nowhere && (node != 0 || value != blackjack_card_)) {
                orders_[next] += orders_[node];
            }
        }
    }
}

void Dealer::list_endings() {
    std::vector<int> known(graph_.size());
    std::map<std::pair<int, int>, std::vector<Endings::Term>> by_cards_and_total;
    for (int node = 0; node < graph_.size(); ++node) {
        const DrawGraph::Node& set = graph_[node];
        if (orders_[node] == 0 || rules_.dealer_hits(set.total)) {
            continue;
        }
        int low = node;
        while (graph_[low].greatest > greatest_low_value) {
            low = graph_[low].parent;
        }
        const int high = graph_.find(set.drawn - graph_[low].drawn);
        by_cards_and_total[{set.drawn.size(), set.total.best()}].push_back(
            {static_cast<std::uint16_t>(product_for(low, known)),
             static_cast<std::uint16_t>(product_for(high, known)), orders_[node]});
    }
    for (auto& [key, terms] : by_cards_and_total) {
        endings_.groups.push_back({key.second, key.first, std::move(terms)});
    }
}

int Dealer::product_for(int node, std::vector<int>& known) {
    if (node != 0 && known[node] == 0) {
        const DrawGraph::Node& set = graph_[node];
        const int shorter = product_for(set.parent, known);
        known[node] = static_cast<int>(endings_.products.size());
        endings_.products.push_back({shorter, set.greatest, set.drawn.count(set.greatest) - 1.0});
    }
    return known[node];
}

std::vector<DealerOdds> Dealer::odds(std::span<const Composition> shoes) const {
    const std::vector<Stands> stands = price(endings_, shoes);
    std::vector<DealerOdds> odds(shoes.size());
    for (std::size_t index = 0; index < shoes.size(); ++index) {
        odds[index] = {stands[index], no_blackjack(shoes[index]), late_blackjack(shoes[index])};
    }
    add_discards(shoes, odds);
    return odds;
}

/// Adds the endings in which the dealer empties the shoe and goes on with the discards.
void Dealer::add_discards(std::span<const Composition> shoes, std::span<DealerOdds> odds) const {
    if (discards_.empty()) {
        return;
    }
    std::map<std::pair<int, bool>, DealerOdds> from_total;
    for (std::size_t index = 0; index < shoes.size(); ++index) {
        const Composition& shoe = shoes[index];
        if (shoe.size() >= dealers_least || !rules_.dealer_hits(total_with(shoe))) {
            continue;
        }
        const Total total = total_with(shoe);
        const auto [rest, is_new] = from_total.try_emplace({total.hard, total.has_ace});
        if (is_new) {
            rest->second = holding(shoe).odds({&discards_, 1}).front();
        }
        const double chance = chance_of_taking_all(shoe);
        for (std::size_t ending = 0; ending < rest->second.stands.size(); ++ending) {
            odds[index].stands[ending] += chance * rest->second.stands[ending];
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
