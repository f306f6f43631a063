#include "app/host/hub/recent_results.hpp"

#include <fmt/format.h>

#include "app/store/game_rows.hpp"
#include "app/store/json.hpp"
#include "app/store/query.hpp"
#include "engine/core/text.hpp"

namespace arcade::hosted::recent_results {
namespace {

constexpr std::size_t most_kept = 6;

/// It is a preference of the host's own, whose player has no name.
constexpr const char* list_name = "recent-results";

std::vector<std::int64_t> listed_games(store::Database& database) {
    const Fields list = store::GameRows(database).preference("", list_name);
    const std::string words(lookup(list, "games"));
    std::vector<std::int64_t> games;
    for (const std::string_view word : split(words, " ")) {
        games.push_back(parse_integer<std::int64_t>(word).value_or(0));
    }
    games.resize(std::min(games.size(), most_kept));
    return games;
}

}  // namespace

void note_end(Transaction& change, GameId room, std::span<const Summary> summaries) {
    if (summaries.empty() || lookup(summaries.front().category, "shared") == "table" ||
        summaries.front().results.total() == 0) {
        return;
    }
    std::string games = std::to_string(fmt::underlying(room));
    for (const std::int64_t earlier : listed_games(change.database)) {
        games += fmt::format(" {}", earlier);
    }
    store::GameRows(change.database).put("", list_name, {{"games", games}});
}

std::vector<RecentResult> latest(store::Database& database) {
    std::vector<RecentResult> results;
    for (const std::int64_t game : listed_games(database)) {
        store::Query row(
            database,
            "SELECT kind, options, best.player AS winner, other.player AS loser, best.draws "
            "FROM games CROSS JOIN seats AS best ON best.game = games.id "
            "CROSS JOIN seats AS other ON other.game = games.id AND other.seat <> best.seat "
            "WHERE games.id = ? AND best.finished AND NOT EXISTS (SELECT 1 FROM accounts WHERE "
            "banned "
            "AND accounts.player IN (best.player, other.player)) "
            "ORDER BY best.wins DESC, best.seat LIMIT 1",
            game);
        if (row.next()) {
            results.push_back({GameId{game}, row.text("kind"),
                               store::fields_from_json(row.text("options")), row.text("winner"),
                               row.text("loser"), row.number<bool>("draws")});
        }
    }
    return results;
}

}  // namespace arcade::hosted::recent_results
