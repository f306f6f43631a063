#include "ui/connect/game_ending.hpp"

#include <fmt/format.h>

#include "engine/connect/opponent.hpp"
#include "engine/connect/progress/ladder_standing.hpp"
#include "engine/connect/progress/trophies.hpp"
#include "ui/connect/board/panel.hpp"

namespace arcade::connect {
namespace {

GameEnding ending_of(const Game& game) {
    const Options& options = game.options();
    const std::optional<Side> winner = game.winner();
    if (!winner) {
        return {verdict(game.board())};
    }
    if (options.computer && !options.is_computer(*winner)) {
        return {.headline = "You win!", .banner = "You win!"};
    }
    const std::string name = player_name(options, *winner, {});
    GameEnding ending{name + (game.match_winner() ? " wins the match!" : " wins!")};
    if (!options.computer) {
        ending.banner = (options.named() ? name : std::string(1, mark(*winner))) + " wins!";
    }
    if (game.ended_by()) {
        const bool resigned = game.ended_by() == Move::Kind::resign;
        ending.details.push_back(player_name(options, other(*winner), "You") +
                                 (resigned ? " resigned." : " ran out of time."));
    }
    if (game.match_winner()) {
        ending.details.push_back(fmt::format("{} games to {}.", game.score().of(*winner),
                                             game.score().of(other(*winner))));
    }
    return ending;
}

}  // namespace

GameEnding conclude(const Game& game, Archive& archive, Preferences& preferences) {
    GameEnding ending = ending_of(game);
    const auto ladder = LadderStanding::current(archive, preferences);
    if (game.rated() && !ladder.rating().history.empty()) {
        ending.details.push_back(ladder.change_text());
    } else if (game.options().computer && game.summary().assisted) {
        ending.details.emplace_back(game.options().start.move_count() > 0
                                        ? "Set position, so not rated."
                                        : "Assisted, so not rated.");
    }
    if (game.rated() && !ending.banner.empty() && ladder.suggested() > game.options().computer) {
        ending.next = ladder.suggested();
        ending.details.push_back("Next: " + opponent_at(*ending.next).full_name());
    }
    const auto fresh = WonTrophies(preferences).award(trophies_earned(game));
    if (!fresh.empty()) {
        ending.details.push_back("★ " + announcement(fresh));
        ending.banner = ending.banner.empty() ? "Trophy!" : ending.banner;
    }
    return ending;
}

}  // namespace arcade::connect
