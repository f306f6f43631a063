#include "ui/plain/blackjack/commentary.hpp"

#include <fmt/core.h>

#include "engine/blackjack/review/review.hpp"
#include "engine/core/text.hpp"

namespace arcade::plain {
namespace {

using blackjack::CasinoGame;

std::string worth(double value, Money stake) {
    const int millionths = blackjack::in_millionths(value);
    return fmt::format("{:+.2f}% of the stake, {} on average", 100 * value,
                       to_signed_string(blackjack::share_of(stake, millionths)));
}

std::string advice_in_words(const blackjack::Advice& advice, Money bet) {
    std::string text = fmt::format("Coach: {} is best.\n", name_of(advice.best()));
    for (const blackjack::Action action : blackjack::all_actions) {
        if (advice.values.has(action)) {
            text += fmt::format("{}: {}.\n", capitalised(name_of(action)),
                                worth(advice.values[action], bet));
        }
    }
    return text +
           fmt::format("Chance of busting: {:.1f}% on your next card, {:.1f}% for the dealer.",
                       100 * advice.player_busts, 100 * advice.dealer_busts);
}

}  // namespace

std::string coaching(const CasinoGame& game) {
    const blackjack::Assessment assessment = assess(game);
    if (assessment.advice) {
        return advice_in_words(*assessment.advice, game.bet());
    }
    if (assessment.insurance) {
        return fmt::format("Coach: {} insurance. It is worth {}.",
                           *assessment.insurance > 0 ? "take" : "decline",
                           worth(*assessment.insurance, game.insurance_cost()));
    }
    if (assessment.expectation) {
        const blackjack::HiLo count = hi_lo(unseen_cards(game));
        return fmt::format(
            "Coach: with best play the next round is worth {:+.2f}% of the bet.\n"
            "The Hi-Lo count is {}, with {} left.",
            100 * *assessment.expectation,
            count.running == 0
                ? "0"
                : fmt::format("{:+}, or {:+.1f} a deck", count.running, count.per_deck),
            counted(game.cards_left(), "card"));
    }
    return "The coach has nothing to say here.";
}

}  // namespace arcade::plain
