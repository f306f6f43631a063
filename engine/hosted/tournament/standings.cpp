#include "engine/hosted/tournament/standings.hpp"

#include <algorithm>

#include "engine/hosted/tournament/bracket.hpp"

namespace arcade::tournament {
namespace {

constexpr TieBreak sonneborn_berger{"sonneborn_berger", "SB", "Sonneborn-Berger"};
constexpr std::array swiss_tie_breaks{TieBreak{"buchholz", "Buch", "Buchholz"}, sonneborn_berger};
constexpr std::array round_robin_tie_breaks{TieBreak{"head_to_head", "H2H", "head to head"},
                                            sonneborn_berger};

void add_results(const Tournament& tournament, std::vector<Standing>& rows) {
    for (const Game& game : tournament.games()) {
        for (const int player : game.players) {
            WinsAndLosses& results = rows[player].results;
            if (game.outcome == Outcome::tie) {
                ++results.draws;
            } else if (game.is_decided()) {
                ++(game.winner() == player ? results.wins : results.losses);
            }
        }
    }
}

void add_tie_breaks(const Tournament& tournament, std::vector<Standing>& rows) {
    for (const Game& game : tournament.games()) {
        for (const int player : game.players) {
            if (!game.is_decided()) {
                continue;
            }
            Standing& row = rows[player];
            const double theirs = rows[game.opponent_of(player)].results.points();
            const double scored = game.score_of(player) / 2.0;
            if (tournament.options().format == Format::swiss) {
                row.tie_breaks[0] += theirs;
            } else if (theirs == row.results.points()) {
                row.tie_breaks[0] += scored;
            }
            row.tie_breaks[1] += scored * theirs;
        }
    }
}

void add_rounds_reached(const Bracket& bracket, std::vector<Standing>& rows) {
    for (int round = 1; round <= std::ssize(bracket.rounds); ++round) {
        for (const Tie& tie : bracket.rounds[round - 1]) {
            for (const std::optional<int> player : tie.players) {
                if (player) {
                    rows[*player].reached = round + (tie.winner == player ? 1 : 0);
                    rows[*player].knocked_out = tie.winner && tie.winner != player;
                }
            }
        }
    }
}

}  // namespace

std::span<const TieBreak> tie_breaks_of(Format format) {
    if (format == Format::knockout) {
        return {};
    }
    return format == Format::swiss ? swiss_tie_breaks : round_robin_tie_breaks;
}

std::vector<Standing> standings_of(const Tournament& tournament) {
    const Format format = tournament.options().format;
    std::vector<Standing> rows;
    rows.reserve(tournament.entrants().size());
    for (int player = 0; player < tournament.size(); ++player) {
        rows.push_back({.player = player,
                        .results = {.wins = tournament.entrants()[player].bye != 0 ? 1 : 0},
                        .tie_breaks = std::vector<double>(tie_breaks_of(format).size())});
    }
    add_results(tournament, rows);
    if (format != Format::knockout) {
        add_tie_breaks(tournament, rows);
    } else if (!tournament.games().empty()) {
        add_rounds_reached(bracket_of(tournament), rows);
    }
    const auto is_ahead = [format](const Standing& one, const Standing& other) {
        if (format == Format::knockout) {
            return std::pair(one.reached, !one.knocked_out) >
                   std::pair(other.reached, !other.knocked_out);
        }
        return one.results.points() != other.results.points()
                   ? one.results.points() > other.results.points()
                   : one.tie_breaks > other.tie_breaks;
    };
    std::ranges::stable_sort(rows, is_ahead);
    for (int at = 1; at < std::ssize(rows); ++at) {
        rows[at].place = is_ahead(rows[at - 1], rows[at]) ? at + 1 : rows[at - 1].place;
    }
    return rows;
}

}  // namespace arcade::tournament
