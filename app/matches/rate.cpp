#include <algorithm>
#include <ostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/matches/commands.hpp"
#include "app/matches/match_run.hpp"
#include "app/matches/rating_report.hpp"
#include "engine/connect/opponent.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

constexpr int usual_rating_games = 160;
constexpr int first_batch = 4;
/// Reviewing a game takes longer than playing it, so only this many pairs are reviewed.
constexpr int reviewed_pairs = 20;
/// The one who is rated comes first, and so each rung's index is its number.
constexpr int rated_player = 0;

connect::LadderResults ladder_results(const MatchLog& log) {
    connect::LadderResults results;
    for (const connect::Level level : connect::all_levels) {
        results[static_cast<int>(level)] = log.between(rated_player, rung_of(level));
    }
    return results;
}

/// As many games again as have been played, so that the first are spent finding the right rungs.
/// The batches do not depend on the threads, or else a seed would not repeat a run.
std::vector<Pairing> next_batch(const connect::StrengthEstimate& estimate, int played, int total,
                                Random& random) {
    std::vector<Pairing> pairings;
    int rung = 0;
    for (int round = played + 1; round <= std::min(std::max(2 * played, first_batch), total);
         ++round) {
        rung = round % 2 == 1 ? rung_of(estimate.next_opponent(random)) : rung;
        pairings.push_back({round, {rated_player, rung}});
    }
    return pairings;
}

/// Nothing for a game that is not reviewed. Those that are lie evenly over the run.
std::optional<int> place_among_reviewed(int index, int total) {
    const int pairs = std::max((total + 1) / 2, reviewed_pairs);
    const int scaled = index / 2 * reviewed_pairs;
    return scaled % pairs < reviewed_pairs ? std::optional(scaled / pairs * 2 + index % 2)
                                           : std::nullopt;
}

bool has_never_moved(const MatchLog& log) {
    return std::ranges::all_of(log.games, [](const MatchGame& game) {
        return game.forfeit && std::ssize(game.moves) <= 1;
    });
}

ExitStatus run_rate(const Arguments& arguments, const Streams& streams) {
    std::vector<std::string> players{arguments.required("PLAYER")};
    for (const connect::Level level : connect::all_levels) {
        players.push_back(connect::opponent_at(level).full_name());
    }
    const int total = arguments.integer("--games", 1, most_games).value_or(usual_rating_games);
    // Without openings, as the ladder itself was measured: they would change the gaps at its top.
    MatchRun run(players, connect::Shape{}, 0, arguments, streams);
    const MatchLog& log = run.log();

    std::vector<connect::FaultTally> tallies(2 * reviewed_pairs);
    const auto review = [&](int index, const MatchGame& game, const connect::Board& board,
                            connect::Computer& computer, const std::stop_token& stop) {
        const auto side = game.players[0] == rated_player ? connect::Side::o : connect::Side::x;
        if (const std::optional<int> place = place_among_reviewed(index, total)) {
            tallies[*place] = connect::FaultTally::of_game(board, side, computer, stop);
        }
    };
    Random random(run.seed());
    while (std::ssize(log.games) < total && !run.interrupted()) {
        const connect::StrengthEstimate estimate(ladder_results(log));
        const int played = static_cast<int>(log.games.size());
        run.play(next_batch(estimate, played, total, random), total,
                 played > 0 ? fmt::format(", near {}", estimate.rating()) : "", review);
        if (!log.games.empty() && has_never_moved(log)) {
            throw std::runtime_error(
                fmt::format("{} cannot be rated, since it never made a move. It {}",
                            log.names[rated_player], *log.games.front().forfeit));
        }
    }
    RatingReport report{ladder_results(log)};
    report.forfeits = static_cast<int>(std::ranges::count_if(
        log.games, [](const MatchGame& game) { return game.forfeit.has_value(); }));
    for (const connect::FaultTally& tally : tallies) {
        report.faults.add(tally);
    }
    return run.finish([&] {
        if (arguments.has("--json")) {
            log.write_json(streams.out,
                           rating_json(report, log.names[rated_player], !run.interrupted()));
        } else {
            streams.out << run.heading() << '\n'
                        << (log.games.empty() ? ""
                                              : rating_text(report, log.names[rated_player],
                                                            arguments.has("--words")))
                        << log.forfeits_text();
        }
    });
}

}  // namespace

Command rate_command() {
    return {
        .name = "rate",
        .summary = "Place a Connect Four bot on the ladder, and find its mistakes",
        .options = with_match_options(
            {{"PLAYER", "PLAYER", "Required: run:COMMAND, kaggle:FILE.py, or a rung or its name"},
             {"--games", "N", "How many games it plays; 160 by default"}}),
        .run = run_rate};
}

}  // namespace arcade::app
