#include "app/commands/stats.hpp"

#include <algorithm>
#include <ostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/commands/saved_data.hpp"
#include "engine/core/betting.hpp"
#include "engine/core/text.hpp"
#include "ui/catalogue/progress.hpp"

namespace arcade::app {
namespace {

std::string streak_text(std::int64_t streak) {
    if (streak == 0) {
        return "-";
    }
    return streak > 0 ? with_commas(streak) + " won" : with_commas(-streak) + " lost";
}

std::string record_text(const std::string& category, const Totals& totals) {
    constexpr int cells = 26;
    // Long names get a line of their own, so that the figures stay under their headings.
    const std::string name =
        padded(category, cells).value_or(category + '\n' + std::string(2 + cells, ' '));
    return fmt::format("  {}{:>7}{:>9}{:>8}{:>8}{:>7}{:>8}{:>5}\n", name, with_commas(totals.games),
                       with_commas(totals.assisted_games), with_commas(totals.results.wins),
                       with_commas(totals.results.losses), with_commas(totals.results.draws),
                       streak_text(totals.streak), with_commas(totals.best_streak));
}

void print_statistics(std::ostream& out, const Games& games, const std::string& player,
                      const std::vector<Totals>& all) {
    if (all.empty()) {
        out << printable(player) << " has played no games yet.\n";
        return;
    }
    out << "Statistics for " << printable(player) << '\n';
    for (const GameEntry& game : games) {
        std::string heading =
            fmt::format("\n{:<28}  Games Assisted     Won    Lost  Drawn  Streak Best\n",
                        game.description.title);
        for (const Totals& totals : all) {
            if (totals.kind == game.description.kind) {
                out << std::exchange(heading, {})
                    << record_text(game.description.category_name(totals.category).label(), totals)
                    << (game.stats_text ? game.stats_text(totals) : "");
            }
        }
    }
}

nlohmann::ordered_json record_json(const GameEntry& game, const Totals& totals) {
    nlohmann::ordered_json record{
        {"game", totals.kind},
        {"category", game.description.category_name(totals.category).name},
        {"games", totals.games},
        {"assisted", totals.assisted_games},
        {"wins", totals.results.wins},
        {"losses", totals.results.losses},
        {"draws", totals.results.draws},
        {"streak", totals.streak},
        {"best_streak", totals.best_streak}};
    if (game.stats_json) {
        game.stats_json(totals, record);
    }
    return record;
}

nlohmann::ordered_json progress_json(const Catalogue& catalogue, store::Store& saved) {
    UnsavedPreferences preferences(saved);
    TrophySearch search(catalogue, saved, preferences);
    const bool is_long_work = search.is_far_behind();
    search.finish();
    const WonTrophies won(preferences);
    nlohmann::ordered_json progress;
    auto trophies = nlohmann::ordered_json::array();
    for (const GameDescription& game : catalogue.games) {
        for (const auto& [name, value] :
             game.ratings ? game.ratings(saved, preferences) : std::vector<NamedRating>{}) {
            progress[name] = value ? nlohmann::ordered_json(*value) : nullptr;
        }
        for (const Trophy& trophy : game.trophies.all) {
            if (won.has(trophy)) {
                trophies.push_back(trophy.name);
            }
        }
    }
    progress["trophies"] = std::move(trophies);
    if (is_long_work) {
        preferences.try_to_save();
    }
    return progress;
}

nlohmann::ordered_json records_json(const Games& games, const std::vector<Totals>& all) {
    auto records = nlohmann::ordered_json::array();
    for (const Totals& totals : all) {
        for (const GameEntry& game : games) {
            if (totals.kind == game.description.kind) {
                records.push_back(record_json(game, totals));
            }
        }
    }
    return records;
}

}  // namespace

std::string takings_text(const Totals& totals) {
    const auto [staked, won, expected] = Takings::in(totals.sums);
    return fmt::format("    Staked {}, best pool {}\n    Winnings {}, expected {}\n",
                       to_string(staked), to_string(best_pool_in(totals.peaks)),
                       to_signed_string(won), to_signed_string(expected));
}

void add_takings(const Totals& totals, nlohmann::ordered_json& record) {
    const auto [staked, won, expected] = Takings::in(totals.sums);
    record["staked_cents"] = staked.cents();
    record["won_cents"] = won.cents();
    record["expected_cents"] = expected.cents();
    record["best_pool_cents"] = best_pool_in(totals.peaks).cents();
}

Command stats_command(std::shared_ptr<const Games> games) {
    const auto run = [games = std::move(games)](const Arguments& arguments,
                                                const Streams& streams) {
        const std::string player = player_named(arguments);
        store::Store saved = open_store(arguments, streams, store::Purpose::reading);
        const Catalogue catalogue = catalogue_of(*games, player);
        const std::vector<Totals> all = catalogue.totals(saved);
        check_read(saved, "statistics");
        if (arguments.has("--json")) {
            streams.out << json_text({{"player", player},
                                      {"records", records_json(*games, all)},
                                      {"progress", progress_json(catalogue, saved)}})
                        << '\n';
        } else {
            const std::string name =
                kit::Settings::decode(saved.recall(kit::Settings::preference)).name;
            print_statistics(streams.out, *games, name.empty() ? player : name, all);
        }
        return ExitStatus::success;
    };
    return {.name = "stats",
            .summary = "Print a player's record in every game",
            .options = {{"--player", "NAME", "Whose statistics; the login name by default"},
                        {"--data-dir", "DIR", "Where the saved data is"},
                        {"--json", "", "Print one JSON object, with money in cents"}},
            .run = run};
}

}  // namespace arcade::app
