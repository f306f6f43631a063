#include "app/commands/stats.hpp"

#include <algorithm>
#include <ostream>
#include <span>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/store/store.hpp"
#include "engine/blackjack/ledger.hpp"
#include "engine/connect/category.hpp"
#include "engine/core/betting.hpp"
#include "engine/core/money.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

constexpr std::size_t habits_shown = 3;

std::string streak_text(std::int64_t streak) {
    if (streak == 0) {
        return "-";
    }
    return streak > 0 ? with_commas(streak) + " won" : with_commas(-streak) + " lost";
}

void print_record(std::ostream& out, const Totals& totals) {
    out << fmt::format("  {:<26}{:>7}{:>9}{:>8}{:>8}{:>7}{:>8}{:>5}\n", printable(totals.category),
                       with_commas(totals.games), with_commas(totals.assisted_games),
                       with_commas(totals.results.wins), with_commas(totals.results.losses),
                       with_commas(totals.results.draws), streak_text(totals.streak),
                       with_commas(totals.best_streak));
}

void print_winnings(std::ostream& out, const Totals& totals) {
    const auto [staked, won, expected] = Takings::in(totals.sums);
    out << fmt::format("    Staked {}, best pool {}\n    Winnings {}, expected {}\n",
                       to_string(staked), to_string(best_pool_in(totals.peaks)),
                       to_signed_string(won), to_signed_string(expected));
}

void print_coaching(std::ostream& out, const blackjack::Report& report) {
    out << fmt::format("    Best play in {} of {}; mistakes cost {}, luck {}\n",
                       with_commas(report.best_plays()), counted(report.decisions, "decision"),
                       to_string(report.mistakes.cost), to_signed_string(report.luck()));
    for (const auto& [what, mistakes] : {std::pair{"taken instead of declined", report.insured},
                                         {"declined instead of taken", report.uninsured}}) {
        if (mistakes.times > 0) {
            out << fmt::format("      insurance: {}, {}, cost {}\n", what,
                               counted(mistakes.times, "time"), to_string(mistakes.cost));
        }
    }
    for (const blackjack::Habit& habit :
         std::span(report.habits).first(std::min(report.habits.size(), habits_shown))) {
        out << fmt::format("      {}: {} instead of {}, {}, cost {}\n", to_string(habit.situation),
                           name_of(habit.played), name_of(habit.best),
                           counted(habit.mistakes.times, "time"), to_string(habit.mistakes.cost));
    }
}

void print_statistics(std::ostream& out, const std::string& player, std::span<const Totals> all,
                      std::span<const GameTitle> games) {
    if (all.empty()) {
        out << printable(player) << " has played no games yet.\n";
        return;
    }
    out << "Statistics for " << printable(player) << '\n';
    for (const auto& [kind, title] : games) {
        if (std::ranges::find(all, kind, &Totals::kind) != all.end()) {
            out << fmt::format("\n{:<28}  Games Assisted     Won    Lost  Drawn  Streak Best\n",
                               title);
        }
        for (const Totals& totals : all) {
            if (totals.kind != kind) {
                continue;
            }
            print_record(out, totals);
            if (Takings::are_in(totals.sums)) {
                print_winnings(out, totals);
            }
            if (lookup(totals.sums, "decisions") > 0) {
                print_coaching(out, blackjack::read_report(totals.sums));
            }
        }
    }
}

nlohmann::ordered_json coaching_json(const blackjack::Report& report) {
    auto habits = nlohmann::ordered_json::array();
    for (const blackjack::Habit& habit : report.habits) {
        habits.push_back({{"situation", to_string(habit.situation)},
                          {"played", name_of(habit.played)},
                          {"best", name_of(habit.best)},
                          {"times", habit.mistakes.times},
                          {"cost_cents", habit.mistakes.cost.cents()}});
    }
    return {{"decisions", report.decisions},
            {"best_plays", report.best_plays()},
            {"mistakes_cents", report.mistakes.cost.cents()},
            {"luck_cents", report.luck().cents()},
            {"habits", habits}};
}

nlohmann::ordered_json record_json(const Totals& totals) {
    nlohmann::ordered_json record{{"game", totals.kind},
                                  {"category", totals.category},
                                  {"games", totals.games},
                                  {"assisted", totals.assisted_games},
                                  {"wins", totals.results.wins},
                                  {"losses", totals.results.losses},
                                  {"draws", totals.results.draws},
                                  {"streak", totals.streak},
                                  {"best_streak", totals.best_streak}};
    if (Takings::are_in(totals.sums)) {
        const auto [staked, won, expected] = Takings::in(totals.sums);
        record["staked_cents"] = staked.cents();
        record["won_cents"] = won.cents();
        record["expected_cents"] = expected.cents();
        record["best_pool_cents"] = best_pool_in(totals.peaks).cents();
    }
    if (totals.sums.contains("decisions")) {
        record["coach"] = coaching_json(blackjack::read_report(totals.sums));
    }
    return record;
}

void print_statistics_json(std::ostream& out, const std::string& player,
                           std::span<const Totals> all) {
    nlohmann::ordered_json statistics{{"player", player},
                                      {"records", nlohmann::ordered_json::array()}};
    for (const Totals& totals : all) {
        statistics["records"].push_back(record_json(totals));
    }
    // Pure ASCII, so that no character of a name can act on a terminal.
    out << statistics.dump(2, ' ', true, nlohmann::ordered_json::error_handler_t::replace) << '\n';
}

ExitStatus run_stats(std::span<const GameTitle> games, const Arguments& arguments,
                     const Streams& streams) {
    const std::string player = arguments.text("--player").value_or(store::login_name());
    store::Store saved(store::directories(arguments.text("--data-dir")).data, player);
    std::vector<Totals> all = saved.totals();
    if (const std::string warning = saved.warning(); !warning.empty()) {
        throw std::runtime_error("The statistics cannot be read. " + warning);
    }
    std::ranges::stable_sort(
        all, {}, [](const Totals& totals) { return connect::Category::named(totals.category); });
    if (arguments.has("--json")) {
        print_statistics_json(streams.out, player, all);
    } else {
        print_statistics(streams.out, player, all, games);
    }
    return ExitStatus::success;
}

}  // namespace

Command stats_command(std::vector<GameTitle> games) {
    return {.name = "stats",
            .summary = "Print a player's record in every game",
            .options = {{"--player", "NAME", "Whose statistics; the login name by default"},
                        {"--data-dir", "DIR", "Where the saved data is"},
                        {"--json", "", "Print one JSON object, with money in cents"}},
            .run = [games = std::move(games)](const Arguments& arguments, const Streams& streams) {
                return run_stats(games, arguments, streams);
            }};
}

}  // namespace arcade::app
