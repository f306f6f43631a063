#include "engine/blackjack/narration.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engine/blackjack/count.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

/// Who does something, with the verb to match: "You draw", "Hand 2 draws".
std::string subject(int hand, const SeatView& game, std::string_view verb) {
    if (hand == dealer_hand) {
        return fmt::format("The dealer {}s", verb);
    }
    return game.hands().size() == 1 ? fmt::format("You {}", verb)
                                    : fmt::format("Hand {} {}s", hand + 1, verb);
}

/// A lone hand's amount is left to the round's verdict.
std::string settlement(const Event& event, const SeatView& game) {
    if (game.hands().size() > 1) {
        const std::string hand = fmt::format("Hand {}", event.hand + 1);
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

/// The dealer's second card is the only one that is both narrated and can make a blackjack.
std::string total_after(const Event& event, const SeatView& game) {
    const bool blackjack =
        event.hand == dealer_hand && game.dealer().natural() && event.total.best() == best_total;
    return blackjack ? "blackjack" : in_words(event.total);
}

std::string sentence_for(const Event& event, const SeatView& game) {
    switch (event.kind) {
        case Event::Kind::dealt:
        case Event::Kind::revealed:
            return fmt::format(
                "{} the {}: {}.",
                subject(event.hand, game, event.kind == Event::Kind::dealt ? "draw" : "show"),
                name_of(event.card), total_after(event, game));
        case Event::Kind::insured:
            return fmt::format("You insure for {}.", to_string(event.amount));
        case Event::Kind::peeked:
            return "The dealer peeks: no blackjack.";
        case Event::Kind::insurance_settled:
            return event.amount > Money{}
                       ? fmt::format("Insurance pays {}.", to_string(event.amount))
                       : fmt::format("Insurance loses {}.", to_string(-event.amount));
        case Event::Kind::doubled:
            return fmt::format("{} for {} more.", subject(event.hand, game, "double"),
                               to_string(event.amount));
        case Event::Kind::split:
            return fmt::format("You split, for {} more.", to_string(event.amount));
        case Event::Kind::busted:
            return subject(event.hand, game, "bust") + ".";
        case Event::Kind::settled:
            return settlement(event, game);
        case Event::Kind::ran_out:
            return "The shoe is empty: the discards are shuffled back.";
        case Event::Kind::new_deck:
            return "Every card is on the table: another deck is opened.";
        case Event::Kind::shuffled:
            return game.rules().penetration == 0 ? ""
                                                 : "The cut card is out: the shoe is shuffled.";
        case Event::Kind::bet:
        case Event::Kind::dealt_face_down:
        case Event::Kind::stood:
            break;
    }
    return {};
}

}  // namespace

std::string in_words(Total total) {
    return fmt::format("{}{}", total.soft() && total.best() < best_total ? "soft " : "",
                       total.best());
}

std::string in_words(Tray tray) {
    // The coach accepts this very reading, so a quarter of a deck must round its way.
    const int left =
        Count{.cards_unseen = tray.decks * cards_in_deck - tray.cards}.by_eye().cards_unseen;
    return fmt::format("The discard tray holds about {} of {}.",
                       tray.decks - static_cast<double>(left) / cards_in_deck,
                       counted(tray.decks, "deck"));
}

std::vector<std::string> narrate(const SeatView& game, std::span<const Event> events,
                                 std::initializer_list<Event::Kind> kinds) {
    std::vector<std::string> sentences;
    for (const Event& event : events) {
        if (std::ranges::count(kinds, event.kind) > 0) {
            sentences.push_back(sentence_for(event, game));
        }
    }
    std::erase(sentences, "");
    return sentences;
}

std::string verdict(const SeatView& game) {
    if (game.winnings() == Money{}) {
        const bool some_won = std::ranges::any_of(game.events().all(), [](const Event& event) {
            return event.amount > Money{} && (event.kind == Event::Kind::settled ||
                                              event.kind == Event::Kind::insurance_settled);
        });
        return some_won ? "Even overall." : "Push.";
    }
    return game.winnings() > Money{} ? fmt::format("You won {}!", to_string(game.winnings()))
                                     : fmt::format("You lost {}.", to_string(-game.winnings()));
}

std::string in_words(HouseMove move) {
    constexpr std::array<const char*, 5> words = {"The cards are dealt.", "You hit.", "You stand.",
                                                  "You count your aces.", "You leave."};
    return words[static_cast<int>(move.kind)];
}

std::string in_words(const CasinoMove& move) {
    switch (move.kind) {
        case CasinoMove::Kind::bet:
            return fmt::format("You bet {}.", to_string(move.amount));
        case CasinoMove::Kind::insure:
            return "You insure.";
        case CasinoMove::Kind::decline_insurance:
            return "You decline insurance.";
        case CasinoMove::Kind::act:
            return fmt::format("You {}.", name_of(move.action));
        case CasinoMove::Kind::cash_out:
            break;
    }
    return "You cash out.";
}

}  // namespace arcade::blackjack
