#include "ui/blackjack/narration.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace arcade::blackjack {
namespace {

const Event* find_event(std::span<const Event> events, Event::Kind kind) {
    const auto found = std::ranges::find(events, kind, &Event::kind);
    return found == events.end() ? nullptr : &*found;
}

/// Empty, or a sentence and a space.
std::string insurance_news(std::span<const Event> events) {
    const Event* const settled = find_event(events, Event::Kind::insurance_settled);
    if (settled == nullptr) {
        return {};
    }
    return settled->amount > Money{}
               ? fmt::format("Insurance pays {}. ", to_string(settled->amount))
               : fmt::format("Insurance loses {}. ", to_string(-settled->amount));
}

/// Why a single hand ended as it did. Split hands each have their own label.
std::string reason_for(const Tableau& table, const Hand& dealer) {
    const Seat& seat = table.hands.front();
    if (table.hands.size() > 1) {
        return {};
    }
    if (dealer.natural()) {
        return seat.outcome == Outcome::push ? "Two blackjacks. " : "Dealer has blackjack. ";
    }
    const int mine = seat.total.best();
    const int theirs = dealer.total().best();
    switch (seat.outcome.value_or(Outcome::push)) {
        case Outcome::blackjack:
            return "Blackjack! ";
        case Outcome::bust:
            return "Bust. ";
        case Outcome::surrender:
            return "You surrender. ";
        case Outcome::push:
            return fmt::format("{} each. ", mine);
        case Outcome::win:
        case Outcome::loss:
            break;
    }
    return dealer.total().bust()
               ? "Dealer busts. "
               : fmt::format("{} beats {}. ", std::max(mine, theirs), std::min(mine, theirs));
}

std::string news_in_round(const CasinoGame& game) {
    const std::span<const Event> latest = game.events().latest();
    if (game.phase() == CasinoGame::Phase::insurance) {
        return "Insure against a blackjack? Pays 2:1.";
    }
    if (find_event(latest, Event::Kind::peeked) != nullptr) {
        const std::string insurance = insurance_news(latest);
        return insurance.empty() ? "The dealer peeks: no blackjack." : "No blackjack. " + insurance;
    }
    return game.hands().size() > 1
               ? fmt::format("Hand {} of {}", game.active() + 1, game.hands().size())
               : "";
}

}  // namespace

Scene scene_of(const HouseGame& game) {
    Scene scene{{Tableau::after(game.events().all())}};
    if (game.phase() == HouseGame::Phase::first_draw) {
        scene.message = "Another card?";
    } else if (game.phase() == HouseGame::Phase::second_draw) {
        scene.message = last_chance(game);
        scene.message_role = "felt.good";
    } else if (game.phase() == HouseGame::Phase::aces) {
        scene.message = "How many aces count as 11?";
    } else if (game.rounds() > 0) {
        scene.message = fmt::format("Your total: {} · Dealer's total: {}", game.player_total(),
                                    game.dealer().total().best());
    }
    return scene;
}

Scene scene_of(const CasinoGame& game) {
    const std::span<const Event> events = game.events().all();
    Scene scene{.moment = {Tableau::after(events)},
                .shoe = fmt::format("{} left", game.cards_left())};
    if (events.empty()) {
        scene.message = game.finished() ? "" : "Place your bet.";
    } else if (game.in_round()) {
        scene.message = news_in_round(game);
    } else {
        scene.message =
            reason_for(scene.moment.table, game.dealer()) + insurance_news(events) + verdict(game);
        scene.message_role = role_for(game.winnings().cents());
    }
    if (find_event(events, Event::Kind::shuffled) != nullptr) {
        scene.remark = "The cut card is out: a fresh shoe.";
    } else if (find_event(game.events().latest(), Event::Kind::ran_out) != nullptr) {
        scene.remark = "The discards are shuffled back in.";
    }
    return scene;
}

}  // namespace arcade::blackjack
