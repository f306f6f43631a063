#include "ui/connect/tournaments/sentences.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/text.hpp"
#include "engine/hosted/tournament/bracket.hpp"
#include "engine/hosted/tournament/wording.hpp"

namespace arcade::tournament {
namespace {

std::string tie_in_words(const Tournament& tournament, const Tie& tie, int round) {
    const auto name = [&](int side) {
        return tie.players[side] ? tournament.name(*tie.players[side]) : "someone to come";
    };
    if (round == 1 && !tie.players[1]) {
        return name(0) + " has a bye.";
    }
    if (tie.games.empty()) {
        return fmt::format("{} against {}.", name(0), name(1));
    }
    return fmt::format("{} {}, {} {}.{}", name(0), tie.scores[0] / 2.0, name(1),
                       tie.scores[1] / 2.0,
                       tie.winner ? " " + tournament.name(*tie.winner) + " goes through." : "");
}

Sentences bracket_in_words(const Tournament& tournament) {
    Sentences lines;
    const Bracket bracket = bracket_of(tournament);
    for (int round = 1; round <= tournament.rounds(); ++round) {
        lines.push_back(capitalised(round_name(tournament, round)) + ":");
        for (const Tie& tie : bracket.rounds[round - 1]) {
            lines.push_back(tie_in_words(tournament, tie, round));
        }
    }
    return lines;
}

}  // namespace

Sentences standings_in_words(const Tournament& tournament) {
    Sentences lines;
    if (tournament.stage() == Stage::open) {
        for (const Entrant& player : tournament.entrants()) {
            lines.push_back(fmt::format("{}, rated {}.", player.name, player.rating));
        }
        return lines.empty() ? Sentences{"Nobody has joined yet."} : lines;
    }
    const Format format = tournament.options().format;
    for (const Standing& row : standings_of(tournament)) {
        const Entrant& player = tournament.entrants()[row.player];
        const double points = row.results.points();
        std::string line = fmt::format("{} {}: {} point{}", ordinal(row.place), player.name, points,
                                       points == 1 ? "" : "s");
        for (int index = 0; const TieBreak& tie_break : tie_breaks_of(format)) {
            line += fmt::format(", {} {}", tie_break.name, row.tie_breaks[index++]);
        }
        lines.push_back(fmt::format("{}{}{}{}.", line, row.knocked_out ? ", knocked out" : "",
                                    player.is_here() ? "" : ", ", attendance_text(player)));
    }
    lines.push_back(tie_break_text(format));
    return lines;
}

Sentences table_in_words(const Tournament& tournament) {
    if (tournament.games().empty()) {
        return {"No game has begun."};
    }
    if (tournament.options().format == Format::knockout) {
        return bracket_in_words(tournament);
    }
    std::vector<Sentences> results(tournament.entrants().size());
    for (const Game& game : tournament.games()) {
        for (const int player : game.players) {
            constexpr std::array verbs{"lost to ", "tied with ", "beat "};
            if (game.stands()) {
                results[player].push_back(
                    (game.is_decided() ? verbs.at(game.score_of(player)) : "is playing ") +
                    tournament.name(game.opponent_of(player)) +
                    (game.forfeited ? " by forfeit" : ""));
            }
        }
    }
    Sentences lines;
    for (const Standing& row : standings_of(tournament)) {
        Sentences& own = results[row.player];
        if (const int bye = tournament.entrants()[row.player].bye; bye != 0) {
            own.push_back(fmt::format("had a bye in round {}", bye));
        }
        if (own.empty()) {
            own.emplace_back("has not played");
        }
        lines.push_back(fmt::format("{} {}.", tournament.name(row.player), fmt::join(own, ", ")));
    }
    return lines;
}

std::string round_after_number(const Tournament& tournament, const Game& game) {
    return tournament.options().format == Format::round_robin
               ? ""
               : ", " + occasion_of(tournament, game);
}

Sentences games_in_words(const Tournament& tournament, const std::vector<Game>& games) {
    Sentences lines;
    for (const Game& game : games) {
        lines.push_back(fmt::format("Game {}{}: {}.", game.number,
                                    round_after_number(tournament, game),
                                    describe(tournament, game)));
    }
    return lines;
}

Sentences podium_in_words(const Tournament& tournament) {
    Sentences lines;
    for (const PodiumStep& step : podium_of(tournament)) {
        lines.push_back(fmt::format("{}: {}.", ordinal(step.place), step.text()));
    }
    return lines;
}

Sentences log_in_words(const Tournament& tournament) {
    Sentences lines;
    for (const Event& event : tournament.log()) {
        lines.push_back(describe(tournament, event));
    }
    return lines;
}

}  // namespace arcade::tournament
