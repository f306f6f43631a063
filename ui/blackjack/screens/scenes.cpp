#include "ui/blackjack/screens/scenes.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/blackjack/narration.hpp"

namespace arcade::blackjack {
namespace {

using Kind = Event::Kind;

/// The sentences on the last move's events of those kinds.
std::string news(const SeatView& game, std::initializer_list<Kind> kinds) {
    return fmt::to_string(fmt::join(narrate(game, game.events().latest(), kinds), " "));
}

std::string news_in_round(const SeatView& game) {
    if (game.phase() == SeatView::Phase::insurance) {
        return "Insure against a blackjack? Pays 2:1.";
    }
    return game.hands().size() > 1
               ? fmt::format("Hand {} of {}", game.active() + 1, game.hands().size())
               : news(game, {Kind::peeked, Kind::insurance_settled});
}

/// Split hands each have their own label, so only the sum is told.
std::string news_after_round(const SeatView& game) {
    const std::string told =
        game.hands().size() > 1
            ? news(game, {Kind::insurance_settled})
            : news(game, {Kind::busted, Kind::insurance_settled, Kind::settled});
    return told + (told.empty() ? "" : " ") + verdict(game);
}

std::string_view role_of_verdict(Outcome outcome) {
    if (outcome == Outcome::push) {
        return "notice";
    }
    return outcome == Outcome::win ? "selected" : "warning";
}

}  // namespace

Scene scene_in_motion(const HouseGame& /*game*/, Moment moment) {
    return {.moment = std::move(moment), .lettering = {"DEALER DRAWS TO 18"}};
}

Scene scene_in_motion(const SeatView& game, Moment moment) {
    return {
        .moment = std::move(moment), .lettering = lettering_for(game.rules()), .takes_bets = true};
}

Scene scene_of(const HouseGame& game) {
    Scene scene = scene_in_motion(game, {TableState::after(game.events().all())});
    if (game.obvious_move()) {
        scene.message = game.phase() == HouseGame::Phase::second_draw ? dealer_took(game) : "";
    } else if (game.phase() == HouseGame::Phase::first_draw) {
        scene.message = "Another card?";
    } else if (game.phase() == HouseGame::Phase::second_draw) {
        scene.message = last_chance(game);
        scene.message_role = "felt.good";
    } else if (game.phase() == HouseGame::Phase::aces) {
        scene.message = "How many aces count as 11?";
    } else if (game.rounds() > 0) {
        scene.message = fmt::format("Your total: {} · Dealer's total: {}", game.player_total(),
                                    game.dealer().total().best());
        scene.alert = verdict(game.outcome());
        scene.alert_role = role_of_verdict(game.outcome());
    }
    return scene;
}

Scene scene_of(const SeatView& game) {
    const std::span<const Event> events = game.events().all();
    Scene scene = scene_in_motion(game, {TableState::after(events)});
    scene.shoe = fmt::format("{} left", game.cards_left());
    if (events.empty()) {
        scene.message = game.finished() ? "" : "Place your bet.";
    } else if (game.in_round()) {
        scene.message = news_in_round(game);
    } else {
        scene.message = news_after_round(game);
        scene.message_role = role_for(game.winnings().cents());
        scene.blackjack = std::ranges::count(events, Outcome::blackjack, &Event::outcome) > 0;
    }
    scene.remark = news(game, {Kind::ran_out, Kind::new_deck, Kind::shuffled});
    return scene;
}

}  // namespace arcade::blackjack
