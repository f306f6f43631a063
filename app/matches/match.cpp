#include <algorithm>
#include <ostream>

#include <fmt/format.h>

#include "app/commands/position_lines.hpp"
#include "app/commands/standings_json.hpp"
#include "app/matches/commands.hpp"
#include "app/matches/match_run.hpp"
#include "engine/connect/matches/strength.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

constexpr int usual_games_a_pair = 100;
constexpr int most_players = 64;

/// Round by round, so that a match that is cut short has treated all alike.
std::vector<Pairing> all_play_all(int players, int rounds) {
    std::vector<Pairing> pairings;
    for (int round = 1; round <= rounds; ++round) {
        for (int one = 0; one < players; ++one) {
            for (int other = one + 1; other < players; ++other) {
                pairings.push_back({round, {one, other}});
            }
        }
    }
    return pairings;
}

std::string standings_text(const MatchLog& log, bool in_words) {
    std::string text =
        in_words ? "" : "Place  Points    Won   Tied   Lost   Share  95% range   Player\n";
    const char* const layout =
        in_words ? "Place {0}: {8}. Points: {1}. Won {2}, tied {3} and lost {4}, which is "
                   "{5:.1f}% (95%: {6:.0f} to {7}).\n"
                 : "{:5} {:7.1f} {:6} {:6} {:6} {:6.1f}%  {:>3.0f} to {:<4} {}\n";
    for (const auto& [name, place, results] : log.standings()) {
        const Interval range = results.share_range();
        text += fmt::format(fmt::runtime(layout), place, results.points(), results.wins,
                            results.draws, results.losses, 100 * results.share(), 100 * range.low,
                            fmt::format("{:.0f}%", 100 * range.high), printable(name));
    }
    return text;
}

/// For the one who has at least half of the points.
std::string verdict_on(const WinsAndLosses& results) {
    const Interval range = results.share_range();
    if (range.low <= 0.5) {
        return results.points() == results.games() ? "too few games to tell" : "too close to call";
    }
    if (results.points() == results.games()) {
        return fmt::format("stronger by at least {:.0f}", connect::rating_lead(range.low));
    }
    return fmt::format("stronger by {:.0f} ({:.0f} to {:.0f})",
                       connect::rating_lead(results.share()), connect::rating_lead(range.low),
                       connect::rating_lead(range.high));
}

std::string pairs_text(const MatchLog& log) {
    constexpr int most_players_listed = 6;
    const int players = static_cast<int>(log.names.size());
    std::string text = "\n";
    for (const Pairing& pairing : all_play_all(players, players <= most_players_listed ? 1 : 0)) {
        auto [leader, other] = pairing.players;
        if (log.between(leader, other).share() < 0.5) {
            std::swap(leader, other);
        }
        const WinsAndLosses results = log.between(leader, other);
        text += fmt::format("{} against {}: {} to {}, {}.\n", printable(log.names[leader]),
                            printable(log.names[other]), results.points(),
                            results.games() - results.points(), verdict_on(results));
    }
    return text.size() > 1 ? text : "";
}

ExitStatus run_match(const Arguments& arguments, const Streams& streams) {
    const std::vector<std::string> players = arguments.list("PLAYER...");
    if (players.size() < 2 || players.size() > most_players) {
        throw UsageError(fmt::format(
            "A match takes 2 to {} players, as in: arcade match 'run:python3 bot.py' fox",
            most_players));
    }
    const int count = static_cast<int>(players.size());
    const int pairs = count * (count - 1) / 2;
    const int rounds =
        arguments.integer("--games", 1, most_games / pairs).value_or(usual_games_a_pair);
    const int openings = arguments.has("--no-openings") ? 0 : (rounds + 1) / 2;
    MatchRun run(players, shape_from(arguments), openings, arguments, streams);
    run.play(all_play_all(count, rounds), pairs * rounds);
    const MatchLog& log = run.log();
    return run.finish([&] {
        if (arguments.has("--json")) {
            log.write_json(streams.out, {{"finished", !run.interrupted()},
                                         {"standings", standings_json(log.standings())}});
        } else {
            streams.out << run.heading() << "\n\n"
                        << standings_text(log, arguments.has("--words")) << pairs_text(log)
                        << log.forfeits_text();
        }
    });
}

}  // namespace

Command match_command() {
    return {
        .name = "match",
        .summary = "Referee Connect Four between bots and the computer's opponents",
        .options = with_shape_options(
            with_match_options({{"PLAYER...", "PLAYER",
                                 "Two or more: a rung or its name, run:COMMAND or kaggle:FILE.py"},
                                {"--games", "N", "How many games each pair plays; 100 by default"},
                                {"--no-openings", "", "Start every game from the empty board"}}),
            {}),
        .run = run_match};
}

}  // namespace arcade::app
