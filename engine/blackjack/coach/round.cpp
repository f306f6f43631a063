#include "engine/blackjack/coach/round.hpp"

#include <array>

namespace arcade::blackjack {
namespace {

double value_of_deal(const Deal& deal) {
    const double against_blackjack = deal.total().best() == best_total ? 0 : -1;
    const double played = deal.no_blackjack > 0 ? deal.values.best_value() : 0;
    return deal.no_blackjack * played + (1 - deal.no_blackjack) * against_blackjack;
}

}  // namespace

std::optional<std::vector<Deal>> value_deals(const Rules& rules, const Composition& shoe,
                                             const std::stop_token& stop, int threads) {
    if (shoe.size() < cards_in_a_deal) {
        return value_deals(rules, Composition::of_decks(rules.decks), stop, threads);
    }
    std::array<std::vector<Deal>, all_values.size()> by_up_card;
    for_each_up_card(threads, [&](int up) {
        if (shoe.count(up) > 0 && !stop.stop_requested()) {
            by_up_card[up - 1] = UpCard(rules, shoe, up).deals(stop);
        }
    });
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    std::vector<Deal> deals;
    for (const std::vector<Deal>& some : by_up_card) {
        deals.insert(deals.end(), some.begin(), some.end());
    }
    return deals;
}

std::vector<Deal> value_deals(const Rules& rules, int up,
                              std::span<const std::pair<int, int>> lows_and_highs) {
    const UpCard up_card(rules, Composition::of_decks(rules.decks), up);
    std::vector<Deal> deals;
    for (const auto& [low, high] : lows_and_highs) {
        deals.push_back(up_card.deal_of(low, high));
    }
    return deals;
}

double expectation_of(const std::vector<Deal>& deals) {
    double sum = 0;
    for (const Deal& deal : deals) {
        sum += deal.chance * value_of_deal(deal);
    }
    return sum;
}

std::optional<double> round_expectation(const Rules& rules, const Composition& shoe,
                                        const std::stop_token& stop, int threads) {
    const auto deals = value_deals(rules, shoe, stop, threads);
    if (!deals) {
        return std::nullopt;
    }
    return expectation_of(*deals);
}

std::optional<double> house_edge(const Rules& rules, const std::stop_token& stop) {
    const auto expectation = round_expectation(rules, Composition::of_decks(rules.decks), stop);
    return expectation ? std::optional(-*expectation) : std::nullopt;
}

}  // namespace arcade::blackjack
