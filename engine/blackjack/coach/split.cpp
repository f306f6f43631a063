#include "engine/blackjack/coach/split.hpp"

#include <algorithm>
#include <array>

#include "engine/blackjack/coach/hand_solver.hpp"

namespace arcade::blackjack {
namespace {

/// What one hand of a split wins, counting only the deals in which k given cards of the other
/// hands all match the pair.
struct Share {
    double any_card = 0;
    /// Counting, too, only the deals in which its own second card does not match.
    double other_card = 0;
};

/// By k. Each resplit can put two more second cards in front of a hand.
using Shares = std::array<Share, 2 * (most_hands - 2) + 1>;

/// What `waiting` hands of one card win together, if a matching card is split off while resplits
/// remain. Under a fixed strategy, the cards that other hands hit with do not change a hand's
/// expectation; only whether their second cards matched does. "Does not match" is "any card" less
/// "matches", so only matches need to be counted.
double value_of_hands(const Shares& shares, int waiting, int resplits, int k) {
    if (waiting == 0) {
        return 0;
    }
    if (resplits == 0) {
        return waiting * shares.at(k).any_card;
    }
    const double rest_after_other_card = value_of_hands(shares, waiting - 1, resplits, k) -
                                         value_of_hands(shares, waiting - 1, resplits, k + 1);
    return shares.at(k).other_card + rest_after_other_card +
           value_of_hands(shares, waiting + 1, resplits - 1, k + 1);
}

/// The formula needs a shoe that outlasts the matching cards, one hand and the dealer.
int resplits_within(int most, int value, const Composition& unseen) {
    const auto points_needed = [&](int resplits) {
        const int matches = std::min(2 * resplits, unseen.count(value));
        return (matches - 1) * value + best_total + dealers_least;
    };
    int resplits = most;
    while (resplits > 0 && unseen.total().hard < points_needed(resplits)) {
        --resplits;
    }
    return resplits;
}

}  // namespace

int resplits_after(const Rules& rules, const Turn& pair) {
    const Turn again = pair.after_split().after_card(pair.first);
    return allows(rules, again, Action::split) ? 1 + resplits_after(rules, again) : 0;
}

double value_of_split(const Dealer& dealer, const Turn& pair, const Composition& unseen) {
    const int value = pair.first;
    const HandSolver hand(dealer, pair.after_split(), unseen);
    double best = 2 * hand.values()[Action::hit];
    const int resplits = resplits_within(resplits_after(dealer.rules(), pair), value, unseen);
    if (resplits == 0) {
        return best;
    }

    const std::vector<HandSolver::Replay> replays =
        hand.replayed_without(value, std::min(2 * resplits, unseen.count(value)));
    Shares shares;
    Composition left = unseen;
    double all_match = 1;
    for (int k = 0; k < std::ssize(replays); ++k) {
        if (k > 0) {
            all_match *= left.chance(value);
            left.remove(value);
        }
        const auto [any, if_matched] = replays[k];
        const double matching = left.chance(value) * if_matched;
        shares.at(k) = {all_match * any, all_match * (any - matching)};
    }
    // Nobody has to resplit.
    for (int limit = 1; limit <= resplits; ++limit) {
        best = std::max(best, value_of_hands(shares, 2, limit, 0));
    }
    return best;
}

}  // namespace arcade::blackjack
