#include "app/commands/history.hpp"

#include <map>
#include <ostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/commands/saved_data.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

/// A page at a time, so that memory does not grow with the history. Returns how many there were.
template <std::invocable<const Listing&> Visitor>
std::int64_t for_each_game(Archive& archive, const std::ostream& out, Visitor visit) {
    std::int64_t count = 0;
    HistoryPage page{.count = 1000};
    for (auto games = archive.list(page); !games.empty() && out; games = archive.list(page)) {
        std::ranges::for_each(games, visit);
        count += std::ssize(games);
        page.before = games.back().id;
    }
    return count;
}

void print_history(std::ostream& out, const Catalogue& catalogue, store::Store& archive) {
    const std::int64_t count = for_each_game(archive, out, [&](const Listing& game) {
        constexpr int cells = 12;
        const std::string category =
            catalogue.category_name(game.kind, game.summary.category).label();
        // What follows a comma, such as the board, is in the headline too.
        const std::string players = category.substr(0, category.find(','));
        // Long names go to the end of the line, so that the headlines stay in their column.
        const std::optional<std::string> column = padded(players, cells);
        out << fmt::format("{:>6}  {}  {:<13} {} {}{}{}{}\n", fmt::underlying(game.id), game.played,
                           catalogue.title_of(game.kind), column.value_or(std::string(cells, ' ')),
                           catalogue.overview(archive, game.id).headline,
                           game.summary.assisted ? ", assisted" : "",
                           game.summary.finished ? "" : ", unfinished",
                           column ? "" : " (" + players + ")");
    });
    if (count == 0) {
        out << printable(catalogue.player) << " has played no games yet.\n";
    }
}

nlohmann::ordered_json game_json(const Catalogue& catalogue, const Listing& game,
                                 const Overview& overview, std::optional<bool> rated) {
    nlohmann::ordered_json object{
        {"id", game.id},
        {"game", game.kind},
        {"finished", game.summary.finished},
        {"assisted", game.summary.assisted},
        {"played", game.played},
        {"category", catalogue.category_name(game.kind, game.summary.category).name},
        {"headline", overview.headline}};
    if (rated) {
        object["rated"] = *rated;
    }
    if (const std::optional<Transcript>& transcript = overview.transcript) {
        object["moves"] = transcript->moves;
        object["players"] = transcript->players;
        object["winner"] =
            transcript->winner ? nlohmann::ordered_json(*transcript->winner) : nullptr;
    }
    return object;
}

}  // namespace

void print_history_json(std::ostream& out, const Catalogue& catalogue, store::Store& archive) {
    UnsavedPreferences preferences(archive);
    std::map<std::string, std::function<bool(const Listing&)>> is_rated;
    for (const GameDescription& game : catalogue.games) {
        if (game.rated_games) {
            is_rated[game.kind] = game.rated_games(archive, preferences);
        }
    }
    out << "{\"player\":" << json_text(catalogue.player) << ",\"games\":[";
    std::string_view separator = "\n";
    for_each_game(archive, out, [&](const Listing& game) {
        const auto rated = is_rated.contains(game.kind)
                               ? std::optional(is_rated.at(game.kind)(game))
                               : std::nullopt;
        out << std::exchange(separator, ",\n")
            << json_text(game_json(catalogue, game, catalogue.overview(archive, game.id), rated),
                         -1);
    });
    out << "\n]}\n";
}

Command history_command(std::shared_ptr<const Games> games) {
    const auto run = [games = std::move(games)](const Arguments& arguments,
                                                const Streams& streams) {
        store::Store saved = open_store(arguments, streams, store::Purpose::reading);
        // A file that cannot be read must not pass for an empty history.
        saved.list({.count = 1});
        check_read(saved, "history");
        const auto print = arguments.has("--json") ? print_history_json : print_history;
        print(streams.out, catalogue_of(*games, player_named(arguments)), saved);
        check_read(saved, "history");
        return ExitStatus::success;
    };
    return {.name = "history",
            .summary = "List a player's games, newest first",
            .options = {{"--player", "NAME", "Whose games; the login name by default"},
                        {"--data-dir", "DIR", "Where the saved data is"},
                        {"--json", "", "Print one JSON object, with Connect Four's moves"}},
            .run = run};
}

}  // namespace arcade::app
