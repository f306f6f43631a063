#include "engine/blackjack/coach/round.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <system_error>

#include "engine/blackjack/coach/advice.hpp"
#include "engine/blackjack/coach/dealer.hpp"
#include "engine/blackjack/coach/hand_solver.hpp"

namespace arcade::blackjack {
namespace {

/// The deals under one up card, which all share a dealer and a graph of hands.
class UpCard {
public:
    UpCard(const Rules& rules, const Composition& shoe, int up)
        : up_(up),
          chance_(shoe.chance(up)),
          unseen_(shoe.without(up)),
          dealer_(rules, up, unseen_, Composition::of_decks(rules.decks) - shoe),
          hands_(dealer_, {}, unseen_) {}

    // The solver points at the dealer.
    UpCard(const UpCard&) = delete;
    UpCard& operator=(const UpCard&) = delete;

    [[nodiscard]] std::vector<Deal> deals(const std::stop_token& stop) const {
        std::vector<Deal> deals;
        for (const int low : all_values) {
            for (int high = low; high <= 10 && !stop.stop_requested(); ++high) {
                if (unseen_.count(low) > 0 && unseen_.without(low).count(high) > 0) {
                    deals.push_back(deal_of(low, high));
                }
            }
        }
        return deals;
    }

    [[nodiscard]] Deal deal_of(int low, int high) const {
        const Composition left = unseen_.without(low).without(high);
        const double in_order = unseen_.chance(low) * unseen_.without(low).chance(high);
        Deal deal{up_, low, high, chance_ * in_order * (low == high ? 1 : 2),
                  dealer_.no_blackjack(left)};
        if (deal.no_blackjack > 0) {
            const Turn turn = Turn{}.after_card(low).after_card(high);
            deal.values = all_values_of(hands_.values(unseen_ - left), dealer_, turn, left);
        }
        return deal;
    }

private:
    int up_;
    double chance_;
    Composition unseen_;
    Dealer dealer_;
    HandSolver hands_;
};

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
    std::atomic<int> next_up = 1;
    const auto work = [&] {
        for (int up = next_up++; up <= 10 && !stop.stop_requested(); up = next_up++) {
            if (shoe.count(up) > 0) {
                by_up_card[up - 1] = UpCard(rules, shoe, up).deals(stop);
            }
        }
    };
    std::vector<std::future<void>> helpers(std::clamp<int>(threads, 1, all_values.size()) - 1);
    try {
        for (auto& helper : helpers) {
            helper = std::async(std::launch::async, work);
        }
    } catch (const std::system_error&) {
        // The threads that did start do all the work, to the same result.
        std::erase_if(helpers, [](const auto& helper) { return !helper.valid(); });
    }
    work();
    for (auto& helper : helpers) {
        helper.get();
    }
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

}  // namespace arcade::blackjack
