#include "ui/plain/blackjack/commentary.hpp"

#include <fmt/core.h>

#include "engine/blackjack/review/review.hpp"
#include "engine/core/text.hpp"
#include "ui/plain/blackjack/cards.hpp"

namespace arcade::plain {
namespace {

using blackjack::CasinoGame;
using blackjack::Event;
using blackjack::Outcome;

/// Who does something, with the verb to match: "You draw", "Hand 2 draws".
std::string subject(int seat, const CasinoGame& game, std::string_view verb) {
    if (seat == blackjack::dealer_seat) {
        return fmt::format("The dealer {}s", verb);
    }
    return game.hands().size() == 1 ? fmt::format("You {}", verb)
                                    : fmt::format("Hand {} {}s", seat + 1, verb);
}

/// A lone hand's amount is left to the round's verdict.
std::string settlement(const Event& event, const CasinoGame& game) {
    if (game.hands().size() > 1) {
        const std::string hand = fmt::format("Hand {}", event.seat + 1);
        if (event.outcome == Outcome::push) {
            return hand + " pushes.";
        }
        return event.amount > Money{} ? fmt::format("{} wins {}.", hand, to_string(event.amount))
                                      : fmt::format("{} loses {}.", hand, to_string(-event.amount));
    }
    if (game.dealer().natural()) {
        return event.outcome == Outcome::push ? "You both have blackjack."
                                              : "The dealer has blackjack.";
    }
    if (event.outcome == Outcome::surrender) {
        return "You surrender half your bet.";
    }
    return event.outcome == Outcome::blackjack ? "Blackjack!" : "";
}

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

std::string narrate(const Event& event, const CasinoGame& game) {
    switch (event.kind) {
        case Event::Kind::dealt:
        case Event::Kind::revealed:
            return fmt::format(
                "{} the {}: {}.",
                subject(event.seat, game, event.kind == Event::Kind::dealt ? "draw" : "show"),
                name_of(event.card), in_words(event.total));
        case Event::Kind::insured:
            return fmt::format("You insure for {}.", to_string(event.amount));
        case Event::Kind::peeked:
            return "The dealer peeks: no blackjack.";
        case Event::Kind::insurance_settled:
            return event.amount > Money{}
                       ? fmt::format("Insurance pays {}.", to_string(event.amount))
                       : fmt::format("Insurance loses {}.", to_string(-event.amount));
        case Event::Kind::doubled:
            return fmt::format("{} for {} more.", subject(event.seat, game, "double"),
                               to_string(event.amount));
        case Event::Kind::split:
            return fmt::format("You split, for {} more.", to_string(event.amount));
        case Event::Kind::busted:
            return subject(event.seat, game, "bust") + ".";
        case Event::Kind::settled:
            return settlement(event, game);
        case Event::Kind::ran_out:
            return "The shoe is empty: the discards are shuffled back.";
        case Event::Kind::shuffled:
            return "The cut card is out: the shoe is shuffled.";
        case Event::Kind::bet:
        case Event::Kind::dealt_face_down:
        case Event::Kind::stood:
            break;
    }
    return {};
}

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
