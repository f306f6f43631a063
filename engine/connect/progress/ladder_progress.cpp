#include "engine/connect/progress/ladder_progress.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "engine/connect/category.hpp"
#include "engine/connect/opponent.hpp"
#include "engine/connect/saved_game.hpp"
#include "engine/core/session.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {
namespace {

constexpr std::string_view ladder_name = "connect4-ladder";

/// Each is looked up whenever the progress is, so the assisted wins of older ones are not counted.
constexpr std::size_t most_unfinished = 20;

std::vector<Listing> games_before(Archive& archive, std::optional<GameId> before, int count) {
    return archive.list({std::string(Game::kind), before, count});
}

/// Against the ladder on the classic board, and not casual.
bool was_begun_rated(const Summary& summary) {
    const Category category = Category::decode(summary.category);
    return category.level && !category.other_board && !summary.sums.contains(casual_sum);
}

bool is_at_stake(const Summary& summary) {
    return was_begun_rated(summary) && summary.started && !summary.finished && !summary.assisted;
}

/// What an earlier release played is counted by its rules, so that no rating changes on upgrading.
bool has_current_rules(const Summary& summary) {
    return summary.sums.contains(rated_sum);
}

}  // namespace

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
    std::vector<Listing> newest = games_before(archive, std::nullopt, 1);
    // Totals outlast deleted games, so without any the saved data is new or cannot be read.
    if (newest.empty() && archive.totals().empty()) {
        return progress;
    }
    const Fields before = progress.encode();
    std::vector<Listing> games = progress.uncounted_games(archive, std::move(newest));
    std::ranges::sort(games, {},
                      [](const Listing& game) { return std::tie(game.played, game.id); });
    const std::vector<OpenGame> were_open = std::exchange(progress.open_, {});
    for (const OpenGame& open : were_open) {
        const auto game = std::ranges::find(games, open.id, &Listing::id);
        if (game == games.end() || game->summary.assisted) {
            progress.start_rating_against(open.opponent);
            progress.rate(open.opponent, GameResult::loss,
                          game == games.end() ? open.played : day_of(game->played));
        }
    }
    for (const Listing& game : games) {
        progress.count(game, archive, preferences);
    }
    progress.keep_one_open(were_open);
    if (const Fields after = progress.encode(); after != before) {
        preferences.remember(ladder_name, after);
    }
    return progress;
}

bool LadderProgress::counts(const Listing& game, Archive& archive, const RatedWins& wins) const {
    const Summary& summary = game.summary;
    if (!was_begun_rated(summary)) {
        return false;
    }
    if (summary.assisted) {
        const bool may_be_forfeited = has_current_rules(summary) || game.id <= seen_by_release_2_;
        const Result<Game> saved = may_be_forfeited ? saved_game(archive, game.id) : Error{};
        return saved && saved->forfeited();
    }
    if (!summary.finished) {
        return open_game() ? open_game()->id == game.id : !summary.started;
    }
    if (summary.results.wins > 0 && has_current_rules(summary)) {
        const Result<Game> saved = saved_game(archive, game.id);
        return saved && !wins.is_repeat(*saved);
    }
    return summary.results.total() > 0;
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
    return std::max(next, placed_);
}

void place_player(Preferences& preferences, Level level) {
    preferences.remember(ladder_name, {{"placed", std::string(name_of(level))}});
}

std::vector<Listing> LadderProgress::uncounted_games(Archive& archive, std::vector<Listing> page) {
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
    // A game is listed from its first move, by when a newer one may have been seen.
    const std::optional<Listing> latest = archive.latest_unfinished(Game::kind);
    if (latest && latest->id >= GameId{0} && has_current_rules(latest->summary) &&
        is_at_stake(latest->summary) && std::ranges::count(games, latest->id, &Listing::id) == 0) {
        games.push_back(*latest);
    }
    return games;
}

void LadderProgress::count(const Listing& game, Archive& archive, Preferences& preferences) {
    const Summary& summary = game.summary;
    const Category category = Category::decode(summary.category);
    if (!category.level) {
        return;
    }
    RungRecord& rung = rungs_[static_cast<int>(*category.level)];
    if (!summary.finished) {
        unfinished_.push_back(game.id);
        if (is_at_stake(summary)) {
            open_.push_back({game.id, *category.level, day_of(game.played)});
        }
    } else if (summary.assisted) {
        (category.other_board ? rung.assisted_wins_elsewhere : rung.assisted_wins) +=
            summary.results.wins;
    } else if (was_begun_rated(summary) && summary.results.total() > 0) {
        if (has_current_rules(summary)) {
            const auto won = summary.results.wins > 0 ? saved_game(archive, game.id) : Error{};
            if (won && !RatedWins(preferences).add(*won, archive, !has_beaten(*category.level))) {
                return;
            }
            start_rating_against(*category.level);
        }
        rate(*category.level, result_in(summary.results), day_of(game.played));
    }
}

/// From 1500, one slip against the weakest would cost a newcomer 600 points.
void LadderProgress::start_rating_against(Level opponent) {
    if (rating_.history.empty()) {
        rating_.rating.value = std::min(Rating{}.value, opponent_at(opponent).rating().value);
    }
}

void LadderProgress::rate(Level opponent, GameResult result, Day day) {
    Results& results = rungs_[static_cast<int>(opponent)].rated;
    results.wins += result == GameResult::win ? 1 : 0;
    results.losses += result == GameResult::loss ? 1 : 0;
    results.draws += result == GameResult::draw ? 1 : 0;
    rating_.add_game(opponent_at(opponent).rating(), result, day);
}

/// The one that was open stays so. Of the many that earlier releases allowed, the last played does.
/// The rest are no longer followed, and so never count.
void LadderProgress::keep_one_open(const std::vector<OpenGame>& were_open) {
    if (open_.size() > 1) {
        const auto same = std::ranges::find(
            open_, were_open.size() == 1 ? were_open.front().id : GameId{-1}, &OpenGame::id);
        std::iter_swap(open_.begin(), same == open_.end() ? open_.end() - 1 : same);
        for (const OpenGame& other : std::span(open_).subspan(1)) {
            std::erase(unfinished_, other.id);
        }
        open_.resize(1);
    }
    while (unfinished_.size() > most_unfinished) {
        const bool oldest_is_open = open_game() && open_game()->id == unfinished_.front();
        unfinished_.erase(unfinished_.begin() + (oldest_is_open ? 1 : 0));
    }
}

Fields LadderProgress::encode() const {
    Fields fields = rating_.encode();
    std::vector<std::int64_t> ids{static_cast<std::int64_t>(newest_seen_)};
    for (const GameId id : unfinished_) {
        ids.push_back(static_cast<std::int64_t>(id));
    }
    fields["games"] = encode_series(ids);
    std::vector<std::int64_t> stakes;
    for (const auto& [game, opponent, played] : open_) {
        stakes.insert(stakes.end(), {static_cast<std::int64_t>(game), rung_of(opponent),
                                     static_cast<std::int64_t>(played)});
    }
    fields["stakes"] = encode_series(stakes);
    fields["seen-by-release-2"] = std::to_string(static_cast<std::int64_t>(seen_by_release_2_));
    for (const Level level : all_levels) {
        const auto& [rated, assisted, elsewhere] = against(level);
        fields.emplace(name_of(level),
                       encode_series({rated.wins, rated.losses, rated.draws, assisted, elsewhere}));
    }
    return fields;
}

LadderProgress LadderProgress::decode(const Fields& fields) {
    LadderProgress progress;
    progress.placed_ = level_named(lookup(fields, "placed")).value_or(progress.placed_);
    const std::vector<std::int64_t> ids = decode_series(lookup(fields, "games"));
    if (ids.empty()) {
        return progress;
    }
    progress.rating_ = KeptRating::decode(fields);
    progress.newest_seen_ = GameId{ids.front()};
    progress.seen_by_release_2_ = GameId{
        parse_integer<std::int64_t>(lookup(fields, "seen-by-release-2")).value_or(ids.front())};
    for (const std::int64_t id : std::span(ids).subspan(1)) {
        progress.unfinished_.push_back(GameId{id});
    }
    const std::vector<std::int64_t> stakes = decode_series(lookup(fields, "stakes"));
    for (std::size_t i = 0; i + 2 < stakes.size(); i += 3) {
        if (const std::int64_t rung = stakes[i + 1]; rung >= 1 && rung <= std::ssize(all_levels)) {
            progress.open_.push_back(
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
