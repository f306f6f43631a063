#include "engine/hosted/tournament/wording.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/hosted/tournament/bracket.hpp"

namespace arcade::tournament {
namespace {

using hosted::Millis;

/// Fifteen moves each, in which a player uses three fifths of a clock, or a quarter of each move's
/// days.
Millis usual_game_length(hosted::TimeControl time) {
    constexpr int moves = 30;
    if (time.kind == hosted::TimeControl::Kind::none) {
        return 10 * hosted::minute;
    }
    return time.kind == hosted::TimeControl::Kind::days
               ? moves * time.allowance / 4
               : 2 * time.allowance * 3 / 5 + moves * time.increment;
}

std::string rough_length(Millis length) {
    const auto in = [length](Millis unit) {
        return std::max<Millis>((length + unit / 2) / unit, 1);
    };
    if (length < 20 * hosted::minute) {
        return counted(in(hosted::minute), "minute");
    }
    if (length < 2 * hosted::hour) {
        return counted(5 * in(5 * hosted::minute), "minute");
    }
    return length < 2 * hosted::day ? counted(in(hosted::hour), "hour")
                                    : counted(in(hosted::day), "day");
}

std::string result_text(const Tournament& tournament, Game game, Outcome outcome) {
    game.outcome = outcome;
    if (const std::optional<int> winner = game.winner()) {
        return tournament.name(*winner) + " beat " + tournament.name(game.opponent_of(*winner));
    }
    const std::string& opener = tournament.name(game.players[0]);
    const std::string& other = tournament.name(game.players[1]);
    if (outcome == Outcome::both_lose) {
        return fmt::format("{} and {} both lost", opener, other);
    }
    return opener + (outcome == Outcome::tie ? " tied with " : " v ") + other;
}

}  // namespace

std::string_view word_for(Format format) {
    return format_words.at(static_cast<std::size_t>(format));
}

std::string_view name_of(Format format) {
    return format_names.at(static_cast<std::size_t>(format));
}

std::string_view rules_of(Format format) {
    constexpr std::array<std::string_view, 3> rules{
        "Everybody plays every round, against someone new with a like score.",
        "Each pair plays twice, opening once each. Nobody can join late.",
        "Each pair plays twice. If level, the higher seed opens a decider and must win it."};
    return rules.at(static_cast<std::size_t>(format));
}

std::string tie_break_text(Format format) {
    const std::span<const TieBreak> breaks = tie_breaks_of(format);
    return breaks.empty() ? "Places go by the round reached."
                          : fmt::format("Tie-breaks: {}, then {}.", breaks[0].name, breaks[1].name);
}

std::string length_text(const Options& options, int players) {
    const Millis games = rounds_for(options, players) * usual_game_length(options.terms.time);
    // A round of a knockout nearly always has some tie that needs its decider.
    return "about " +
           rough_length(options.format == Format::knockout ? games * (decider + 1) : games);
}

std::string estimate_text(const Options& options, int players) {
    players = std::max(players, 2);
    return fmt::format("{} players: {}, {}.", players,
                       counted(rounds_for(options, players), "round"),
                       length_text(options, players));
}

std::string points_text(double points) {
    return fmt::format("{}", points);
}

std::string ordinal(int place) {
    constexpr std::array endings{"th", "st", "nd", "rd"};
    const int last = place / 10 % 10 == 1 || place % 10 > 3 ? 0 : place % 10;
    return std::to_string(place) + endings.at(last);
}

std::string round_name(const Tournament& tournament, int round) {
    constexpr std::array last_rounds{"final", "semi-final", "quarter-final"};
    const int to_come = tournament.rounds() - round;
    return tournament.options().format == Format::knockout && to_come < std::ssize(last_rounds)
               ? last_rounds.at(to_come)
               : fmt::format("round {}", round);
}

std::string occasion_of(const Tournament& tournament, const Game& game) {
    // Its games are not played in the order of their rounds.
    if (tournament.options().format == Format::round_robin) {
        return fmt::format("game {}", game.number);
    }
    const std::string round = round_name(tournament, game.round);
    if (tournament.options().format != Format::knockout) {
        return fmt::format("{} of {}", round, tournament.rounds());
    }
    return round + (game.leg == decider ? ", decider" : fmt::format(", game {}", game.leg + 1));
}

std::string progress_text(const Tournament& tournament) {
    if (tournament.stage() == Stage::open) {
        return fmt::format("open, {} joined", tournament.size());
    }
    if (tournament.is_over()) {
        const std::vector<PodiumStep> podium = podium_of(tournament);
        if (!podium.empty() && podium.front().names.size() > 2) {
            return fmt::format("shared by {} players", podium.front().names.size());
        }
        return podium.empty() ? "called off" : "won by " + podium.front().text();
    }
    if (tournament.paused() || tournament.deserted()) {
        return tournament.paused() ? "paused" : "waiting for players";
    }
    int round = std::max(tournament.round(), 1);
    if (tournament.options().format == Format::knockout) {
        // Its ties do not wait for each other.
        for (const Game& game : tournament.games_in_play()) {
            round = std::min(round, game.round);
        }
    }
    if (tournament.options().format == Format::round_robin) {
        return fmt::format("{} of {} games",
                           std::ranges::count_if(tournament.games(), &Game::is_decided),
                           tournament.size() * (tournament.size() - 1));
    }
    return tournament.options().format == Format::knockout
               ? round_name(tournament, round)
               : fmt::format("round {} of {}", round, tournament.rounds());
}

std::string describe(const Tournament& tournament, const Game& game) {
    const std::string text = result_text(tournament, game, game.outcome);
    if (!game.stands()) {
        return text + ", annulled";
    }
    return text + (game.forfeited ? " by forfeit" : "") + (game.corrected ? ", corrected" : "");
}

std::string describe(const Tournament& tournament, const Event& event) {
    const std::string by = event.by.empty() ? "The host" : event.by;
    switch (event.act) {
        case Act::join:
            return event.player + " joined.";
        case Act::leave:
            return event.player + " left.";
        case Act::come_back:
            return event.player + " is back.";
        case Act::start:
            return by + " started the tournament.";
        case Act::pause:
            return by + " paused the tournament: no new game begins.";
        case Act::resume:
            return by + " resumed the tournament.";
        case Act::withdraw:
            return fmt::format("{} withdrew {}.", by, event.player);
        case Act::readmit:
            return fmt::format("{} readmitted {}.", by, event.player);
        case Act::correct:
            return fmt::format(
                "{} corrected game {}: {}.", by, event.game,
                result_text(tournament, *tournament.game(event.game), event.outcome));
        case Act::replay:
            return fmt::format("{} ordered a replay of game {}, {}.", by, event.game,
                               result_text(tournament, *tournament.game(event.game), {}));
        case Act::end:
            return by + " ended the tournament early.";
        case Act::bye:
            return fmt::format("{} has a bye in round {}.", event.player, event.round);
        case Act::miss:
            return event.player + " missed a game, and is passed over until they return.";
        default:
            return {};
    }
}

std::string_view attendance_text(const Entrant& entrant) {
    constexpr std::array<std::string_view, 4> words{"", "away", "left", "withdrawn"};
    return words.at(static_cast<std::size_t>(entrant.attendance));
}

std::string PodiumStep::text() const {
    if (names.size() > 2) {
        return fmt::format("{}, {} and {}", names[0], names[1],
                           names.size() == 3 ? names[2] : fmt::format("{} more", names.size() - 2));
    }
    return names.size() == 2 ? names[0] + " and " + names[1] : names[0];
}

std::vector<PodiumStep> podium_of(const Tournament& tournament) {
    std::vector<PodiumStep> steps;
    if (!tournament.is_over() || std::ranges::none_of(tournament.games(), &Game::is_decided) ||
        (tournament.options().format == Format::knockout && !bracket_of(tournament).champion())) {
        return steps;
    }
    for (const Standing& row : standings_of(tournament)) {
        if (row.place > 3) {
            break;
        }
        if (steps.empty() || steps.back().place != row.place) {
            steps.push_back({row.place});
        }
        steps.back().names.push_back(tournament.name(row.player));
    }
    return steps;
}

}  // namespace arcade::tournament
