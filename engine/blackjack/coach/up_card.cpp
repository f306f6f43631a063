#include "engine/blackjack/coach/up_card.hpp"

#include <algorithm>
#include <atomic>

#include "engine/blackjack/coach/advice.hpp"
#include "engine/core/threads.hpp"

namespace arcade::blackjack {

UpCard::UpCard(const Rules& rules, const Composition& shoe, int up)
    : up_(up),
      chance_(shoe.chance(up)),
      unseen_(shoe.without(up)),
      dealer_(rules, up, unseen_, Composition::of_decks(rules.decks) - shoe),
      hands_(dealer_, {}, unseen_) {}

std::vector<Deal> UpCard::deals(const std::stop_token& stop) const {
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

Deal UpCard::deal_of(int low, int high) const {
    const Composition left = unseen_.without(low).without(high);
    const double in_order = unseen_.chance(low) * unseen_.without(low).chance(high);
    Deal deal{up_, low, high, chance_ * in_order * (low == high ? 1 : 2),
              dealer_.no_blackjack(left)};
    if (deal.no_blackjack > 0) {
        deal.values = values_of(unseen_ - left);
    }
    return deal;
}

ActionValues UpCard::values_of(const Composition& hand) const {
    // The first card matters only in a pair.
    const Total total = hand.total();
    const int half = total.hard / 2;
    const Turn turn{total, hand.size(), half <= 10 && hand.count(half) == 2 ? half : 0};
    return all_values_of(hands_.values(hand), dealer_, turn, unseen_ - hand);
}

void for_each_up_card(int threads, const std::function<void(int)>& work) {
    std::atomic<int> next_up = 1;
    share_among_threads(std::clamp<int>(threads, 1, all_values.size()), [&](int /*thread*/) {
        for (int up = next_up++; up <= 10; up = next_up++) {
            work(up);
        }
    });
}

}  // namespace arcade::blackjack
