#include "engine/connect/progress/rated_wins.hpp"

#include <algorithm>

#include "engine/connect/saved_game.hpp"
#include "engine/core/session.hpp"

// Each win is a preference of its own, with the seeds of the games in which those moves counted.
namespace arcade::connect {
namespace {

constexpr std::string_view wins_name = "connect4-wins";

/// The same for a game and its mirror image.
std::string preference_for(const Game& game) {
    std::string line;
    std::string mirrored;
    for (const Column column : game.board().moves()) {
        line += column.letter();
        mirrored += Column{game.board().shape().columns - 1 - column.index}.letter();
    }
    return "connect4-win/" + std::min(line, mirrored);
}

std::string seed_of(const Game& game) {
    return std::to_string(static_cast<std::uint64_t>(game.seed()));
}

}  // namespace

bool RatedWins::is_repeat(const Game& game) const {
    const Fields seeds = preferences_.recall(preference_for(game));
    return game.summary().results.wins > 0 && !seeds.empty() &&
           std::ranges::count(seeds, seed_of(game), &Fields::value_type::second) == 0;
}

bool RatedWins::add(const Game& game, Archive& archive, bool is_first_over_opponent) {
    if (preferences_.recall(wins_name).empty()) {
        keep_wins_of_earlier_releases(archive);
        preferences_.remember(wins_name, {{"earlier", "kept"}});
    }
    keep(game, seed_of(game));
    if (is_first_over_opponent && is_repeat(game)) {
        preferences_.remember(preference_for(game), {{"seed-" + seed_of(game), seed_of(game)}});
    }
    return !is_repeat(game);
}

void RatedWins::keep(const Game& game, const std::string& seed) {
    if (const std::string name = preference_for(game); preferences_.recall(name).empty()) {
        preferences_.remember(name, {{"seed", seed}});
    }
}

void RatedWins::keep_wins_of_earlier_releases(Archive& archive) {
    HistoryPage page{.kind = std::string(Game::kind), .count = 1000};
    for (auto games = archive.list(page); !games.empty(); games = archive.list(page)) {
        for (const auto& [id, kind, played, summary] : games) {
            if (summary.results.wins == 0 || summary.assisted || !summary.sums.empty()) {
                continue;
            }
            if (const auto game = saved_game(archive, id); game && game->rated()) {
                keep(*game, "earlier");
            }
        }
        page.before = games.back().id;
    }
}

}  // namespace arcade::connect
