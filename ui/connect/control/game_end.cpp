// What GameController says and offers once its game is over.

#include <fmt/format.h>

#include "engine/connect/game_text.hpp"
#include "engine/connect/opponent.hpp"
#include "engine/connect/player_name.hpp"
#include "engine/connect/progress/trophies.hpp"
#include "ui/connect/control/game.hpp"

namespace arcade::connect {
namespace {

GameEnding ending_of(const Game& game, const SideNames& sides) {
    const Options& options = game.options();
    const std::optional<Side> winner = game.winner();
    if (!winner) {
        return {verdict(game.board())};
    }
    if (options.one_person() && !options.is_computer(*winner)) {
        return has_beaten_zero(game) ? GameEnding{"You beat Zero!", "Perfect!"}
                                     : GameEnding{"You win!", "You win!"};
    }
    const std::string name = player_name(options, *winner, {}, sides);
    const std::string short_name = options.named() ? name : sides.of(*winner);
    return {game.match_winner() ? name + " wins the match!" : result_sentence(name),
            options.one_person() ? "" : result_sentence(short_name)};
}

}  // namespace

bool has_beaten_zero(const Game& game) {
    return game.options().computer == Level::perfect && game.rated() &&
           game.summary().results.wins > 0;
}

control::Actions GameController::actions_after_the_end() {
    const auto begin = [this](const Options& next) {
        return [this, next] { return leave_for(NewGame{next, {hints_on_}}); };
    };
    const bool match_goes_on = options().best_of > 0 && !game().match_winner();
    control::Actions actions{{.word = "rematch",
                              .label = match_goes_on ? "Next game" : "Rematch",
                              .help = "play again, with the other player opening",
                              .run = begin(game().rematch())},
                             review_action(reviewed(game(), services().player()))};
    if (options().computer && options().start.move_count() > 0) {
        // A rematch would be a rated game, against an opponent that was chosen only for this.
        actions.front().label = "Again";
        actions.front().help = "play the same position again";
        actions.front().run = begin(game().restart());
    }
    if (for_today_ && board().move_count() > 0) {
        // The review takes the game's place, so that leaving it leads back to today's list.
        actions.back().run = [this] { return leave_for(reviewed(game(), services().player())); };
        std::swap(actions.front(), actions.back());
    }
    if (has_beaten_zero(game())) {
        actions.insert(actions.begin(), {.label = "Victory", .help = "take a bow", .run = [this] {
                                             return leave_for(Victory{});
                                         }});
    } else if (next_opponent_) {
        actions.insert(actions.begin() + (for_today_ ? 1 : 0),
                       {.word = "next",
                        .label = "Next",
                        .help = "play " + opponent_at(*next_opponent_).full_name(),
                        .keys = {control::key('n')},
                        .run = begin({.computer = next_opponent_})});
    }
    return actions;
}

void GameController::conclude() {
    reply_.cancel();
    clock_.stop(now_.value_or(0));
    const SideNames sides = services().side_names(options().opener_colour);
    ending_ = ending_of(game(), sides);
    report(Event::Kind::result);
    if (game().ended_by() == Move::Kind::forfeit) {
        report(Event::Kind::remark,
               forfeit_sentence(options().bot, forfeit_.value_or(Error{"failed to move"})));
    } else if (const std::optional<Side> winner = game().winner(); winner && game().ended_by()) {
        const auto sentence =
            game().ended_by() == Move::Kind::resign ? resignation_sentence : time_out_sentence;
        report(Event::Kind::remark, sentence(player_name(options(), other(*winner), "You", sides)));
    }
    if (const std::optional<Side> winner = game().match_winner()) {
        report(Event::Kind::remark, fmt::format("{} games to {}.", game().score().of(*winner),
                                                game().score().of(other(*winner))));
    }
    report_rating();
    if (award(services().preferences, trophies_earned(game())) && ending_->banner.empty()) {
        ending_->banner = "Trophy!";
    }
}

/// Reading the progress takes the finished game into it.
void GameController::report_rating() {
    const auto ladder = LadderProgress::current(services().archive, services().preferences);
    const bool is_repeat = game().rated() && game().summary().results.wins > 0 &&
                           RatedWins(services().preferences).is_repeat(game());
    if (is_repeat) {
        report(Event::Kind::rating, "You have won with these moves before, so it is not rated.");
    } else if (game().rated() && !ladder.rating().history.empty()) {
        report(Event::Kind::rating, ladder.change_text());
    } else if (options().computer && options().start.move_count() > 0) {
        report(Event::Kind::rating, "Set position, so not rated.");
    } else if (options().computer && (game().casual() || game().assisted())) {
        report(Event::Kind::rating,
               game().casual() ? "Casual, so not rated." : "Assisted, so not rated.");
    }
    if (game().rated() && game().summary().results.wins > 0 &&
        ladder.suggested() > options().computer) {
        next_opponent_ = ladder.suggested();
        report(Event::Kind::remark, "Next: " + opponent_at(*next_opponent_).full_name());
    }
}

}  // namespace arcade::connect
