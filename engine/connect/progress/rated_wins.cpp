#include "engine/connect/progress/rated_wins.hpp"

#include <algorithm>

#include "engine/connect/saved_game.hpp"
#include "engine/core/session.hpp"

namespace arcade::connect {
namespace {

constexpr std::string_view wins_name = "connect4-wins";

/// The same for a game and its mirror image.
std::string line_of(const Game& game) {
    std::string line;
    std::string mirrored;
    for (const Column column : game.board().moves()) {
        line += column.letter();
        mirrored += Column{game.board().shape().columns - 1 - column.index}.letter();
    }
    return std::min(line, mirrored);
}

std::string seed_of(const Game& game) {
    return std::to_string(static_cast<std::uint64_t>(game.seed()));
}

Fields wins_of_earlier_releases(Archive& archive) {
    Fields seeds;
    HistoryPage page{.kind = std::string(Game::kind), .count = 1000};
    for (auto games = archive.list(page); !games.empty(); games = archive.list(page)) {
        for (const auto& [id, kind, played, summary] : games) {
            if (summary.results.wins == 0 || summary.assisted || !summary.sums.empty()) {
                continue;
            }
            if (const auto game = saved_game(archive, id); game && game->rated()) {
                seeds.emplace(line_of(*game), "earlier");
            }
        }
        page.before = games.back().id;
    }
    return seeds;
}

}  // namespace

RatedWins::RatedWins(Preferences& preferences)
    : preferences_(preferences), seeds_(preferences.recall(wins_name)) {}

bool RatedWins::is_repeat(const Game& game) const {
    const auto first = seeds_.find(line_of(game));
    return game.summary().results.wins > 0 && first != seeds_.end() &&
           first->second != seed_of(game);
}

bool RatedWins::add(const Game& game, Archive& archive) {
    if (seeds_.empty()) {
        seeds_ = wins_of_earlier_releases(archive);
    }
    seeds_.emplace(line_of(game), seed_of(game));
    preferences_.remember(wins_name, seeds_);
    return !is_repeat(game);
}

}  // namespace arcade::connect
