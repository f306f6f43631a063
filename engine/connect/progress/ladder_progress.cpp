#include "engine/connect/progress/ladder_progress.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "engine/connect/category.hpp"
#include "engine/connect/opponent.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {
namespace {

constexpr std::string_view ladder_name = "connect4-ladder";

/// Each is looked up whenever the standing is, so older unfinished games are left unrated.
constexpr std::size_t most_unfinished = 20;

std::vector<Listing> games_before(Archive& archive, std::optional<GameId> before, int count) {
    return archive.list({std::string(Game::kind), before, count});
}

GameResult result_in(const Results& results) {
    if (results.wins > 0) {
        return GameResult::win;
    }
    return results.draws > 0 ? GameResult::draw : GameResult::loss;
}

}  // namespace

bool rating_at_stake(const Game& game) {
    return game.rated() && !game.finished() && game.summary().started;
}

std::string RungRecord::text() const {
    std::string words;
    if (rated.total() > 0) {
        words = fmt::format("won {}, lost {}", rated.wins, rated.losses) +
                (rated.draws > 0 ? fmt::format(", tied {}", rated.draws) : "");
    }
    if (assisted_wins > 0) {
        words += (words.empty() ? "" : ", ") + counted(assisted_wins, "assisted win");
    }
    return words;
}

LadderProgress LadderProgress::current(Archive& archive, Preferences& preferences) {
    LadderProgress progress = decode(preferences.recall(ladder_name));
    // Totals outlast deleted games, so without any the saved data is new or cannot be read.
    if (games_before(archive, std::nullopt, 1).empty() && archive.totals().empty()) {
        return progress;
    }
    const Fields before = progress.encode();
    std::vector<Listing> games = progress.uncounted_games(archive);
    for (const Stake& stake : std::exchange(progress.stakes_, {})) {
        if (std::ranges::count(games, stake.game, &Listing::id) == 0) {
            progress.count_loss(stake.opponent, stake.played);
        }
    }
    std::ranges::sort(games, {},
                      [](const Listing& game) { return std::tie(game.played, game.id); });
    for (const Listing& game : games) {
        progress.count(game);
    }
    std::vector<GameId>& unfinished = progress.unfinished_;
    if (unfinished.size() > most_unfinished) {
        unfinished.erase(unfinished.begin(), unfinished.end() - most_unfinished);
        std::erase_if(progress.stakes_, [&](const Stake& stake) {
            return std::ranges::count(unfinished, stake.game) == 0;
        });
    }
    if (const Fields after = progress.encode(); after != before) {
        preferences.remember(ladder_name, after);
    }
    return progress;
}

LadderProgress LadderProgress::forfeit(Archive& archive, Preferences& preferences, Level opponent) {
    LadderProgress progress = current(archive, preferences);
    const std::optional<Listing> in_play = archive.latest_unfinished(Game::kind);
    progress.count_loss(opponent, in_play ? day_of(in_play->played) : progress.rating_.last_played);
    preferences.remember(ladder_name, progress.encode());
    return progress;
}

std::string LadderProgress::change_text() const {
    return fmt::format("Rating {} ({:+})", rating_.text(), rating_.last_change());
}

Level LadderProgress::suggested() const {
    Level next = all_levels.front();
    for (const Level level : all_levels) {
        if (has_beaten(level)) {
            next = all_levels[std::min<std::size_t>(rung_of(level), all_levels.size() - 1)];
        }
    }
    return next;
}

std::vector<Listing> LadderProgress::uncounted_games(Archive& archive) {
    std::vector<Listing> page = games_before(archive, std::nullopt, 1);
    // It falls when the newest game is deleted, whose id may be given out again.
    const GameId seen = std::exchange(newest_seen_, page.empty() ? GameId{-1} : page.front().id);
    std::vector<Listing> games;
    for (; !page.empty(); page = games_before(archive, page.back().id, 200)) {
        const auto old = std::ranges::find_if(page, [&](auto& game) { return game.id <= seen; });
        games.insert(games.end(), page.begin(), old);
        if (old != page.end()) {
            break;
        }
    }
    for (const GameId id : std::exchange(unfinished_, {})) {
        page = games_before(archive, GameId{static_cast<std::int64_t>(id) + 1}, 1);
        if (!page.empty() && page.front().id == id) {
            games.push_back(page.front());
        }
    }
    return games;
}

void LadderProgress::count(const Listing& game) {
    const Summary& summary = game.summary;
    const Category category = Category::decode(summary.category);
    if (!category.level) {
        return;
    }
    RungRecord& rung = rungs_[static_cast<int>(*category.level)];
    if (!summary.finished) {
        unfinished_.push_back(game.id);
        if (summary.started && !summary.assisted && !category.other_board) {
            stakes_.push_back({game.id, *category.level, day_of(game.played)});
        }
    } else if (summary.assisted) {
        (category.other_board ? rung.assisted_wins_elsewhere : rung.assisted_wins) +=
            summary.results.wins;
    } else if (!category.other_board && summary.results.total() > 0) {
        rung.rated.wins += summary.results.wins;
        rung.rated.losses += summary.results.losses;
        rung.rated.draws += summary.results.draws;
        rating_.add_game(opponent_at(*category.level).rating(), result_in(summary.results),
                         day_of(game.played));
    }
}

void LadderProgress::count_loss(Level opponent, Day day) {
    ++rungs_[static_cast<int>(opponent)].rated.losses;
    rating_.add_game(opponent_at(opponent).rating(), GameResult::loss, day);
}

Fields LadderProgress::encode() const {
    Fields fields = rating_.encode();
    std::vector<std::int64_t> ids{static_cast<std::int64_t>(newest_seen_)};
    for (const GameId id : unfinished_) {
        ids.push_back(static_cast<std::int64_t>(id));
    }
    fields["games"] = encode_series(ids);
    std::vector<std::int64_t> stakes;
    for (const auto& [game, opponent, played] : stakes_) {
        stakes.insert(stakes.end(), {static_cast<std::int64_t>(game), rung_of(opponent),
                                     static_cast<std::int64_t>(played)});
    }
    fields["stakes"] = encode_series(stakes);
    for (const Level level : all_levels) {
        const auto& [rated, assisted, elsewhere] = against(level);
        fields.emplace(name_of(level),
                       encode_series({rated.wins, rated.losses, rated.draws, assisted, elsewhere}));
    }
    return fields;
}

LadderProgress LadderProgress::decode(const Fields& fields) {
    LadderProgress progress;
    const std::vector<std::int64_t> ids = decode_series(lookup(fields, "games"));
    if (ids.empty()) {
        return progress;
    }
    progress.rating_ = KeptRating::decode(fields);
    progress.newest_seen_ = GameId{ids.front()};
    for (const std::int64_t id : std::span(ids).subspan(1)) {
        progress.unfinished_.push_back(GameId{id});
    }
    const std::vector<std::int64_t> stakes = decode_series(lookup(fields, "stakes"));
    for (std::size_t i = 0; i + 2 < stakes.size(); i += 3) {
        if (const std::int64_t rung = stakes[i + 1]; rung >= 1 && rung <= std::ssize(all_levels)) {
            progress.stakes_.push_back(
                {GameId{stakes[i]}, all_levels[rung - 1], static_cast<Day>(stakes[i + 2])});
        }
    }
    for (const Level level : all_levels) {
        std::vector<std::int64_t> counts = decode_series(lookup(fields, name_of(level)));
        counts.resize(5);
        progress.rungs_[static_cast<int>(level)] = {
            {counts[0], counts[1], counts[2]}, counts[3], counts[4]};
    }
    return progress;
}

}  // namespace arcade::connect
