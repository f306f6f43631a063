#include "engine/hosted/tournament/pairing.hpp"

#include <algorithm>
#include <tuple>

#include "engine/hosted/tournament/bracket.hpp"
#include "engine/hosted/tournament/swiss.hpp"

namespace arcade::tournament {
namespace {

/// The events of one step, in which nobody is paired twice.
class Step {
public:
    explicit Step(const Tournament& tournament) : tournament_(tournament) {
        for (const Entrant& player : tournament.entrants()) {
            busy_.push_back(player.game != 0);
        }
    }

    [[nodiscard]] bool is_free(int player) const { return !busy_[player]; }

    /// Unless one of them is busy. It is forfeited if one is missing.
    void pair(int opener, int other, int round, int leg = 0) {
        if (!is_free(opener) || !is_free(other)) {
            return;
        }
        busy_[opener] = busy_[other] = true;
        const Entrant& first = tournament_.entrants()[opener];
        const Entrant& second = tournament_.entrants()[other];
        events.push_back(
            {Act::pair, first.name, second.name, round, leg,
             first.is_here() && second.is_here() ? Outcome::playing : walkover(first, second)});
    }

    std::vector<Event> events;

private:
    const Tournament& tournament_;
    std::vector<bool> busy_;
};

// Each of these returns whether all has been paired that ever will be, whoever comes back.

/// Nobody waits for a round: any two who are free and have a game left play it, the earliest first.
bool pair_round_robin(const Tournament& tournament, Step& step) {
    const Meetings meetings(tournament);
    std::vector<int> free;
    for (int player = 0; player < tournament.size(); ++player) {
        if (step.is_free(player) && tournament.entrants()[player].is_here()) {
            free.push_back(player);
        }
    }
    std::vector<std::tuple<int, int, int>> due;
    for (const int opener : free) {
        for (const int other : free) {
            if (opener != other && !meetings.has_opened(opener, other)) {
                due.emplace_back(round_robin_round(opener, other, tournament.size()), opener,
                                 other);
            }
        }
    }
    std::ranges::sort(due);
    for (const auto& [round, opener, other] : due) {
        step.pair(opener, other, round);
    }
    return std::ranges::count_if(tournament.games(), &Game::stands) ==
           std::int64_t{tournament.size()} * (tournament.size() - 1);
}

bool pair_knockout(const Tournament& tournament, Step& step) {
    const Bracket bracket = bracket_of(tournament);
    for (int round = 1; round <= tournament.rounds(); ++round) {
        for (const Tie& tie : bracket.rounds[round - 1]) {
            if (tie.next_leg) {
                const auto [higher, lower] = std::minmax(*tie.players[0], *tie.players[1]);
                tie.next_leg == 1 ? step.pair(lower, higher, round, 1)
                                  : step.pair(higher, lower, round, *tie.next_leg);
            }
        }
    }
    return bracket.champion().has_value();
}

bool pair_swiss(const Tournament& tournament, Step& step) {
    const Meetings meetings(tournament);
    for (const Game& game : tournament.games()) {
        if (!game.stands() && !meetings.have_met(game.players[0], game.players[1])) {
            step.pair(game.players[0], game.players[1], game.round);
        }
    }
    if (!step.events.empty() || !tournament.games_in_play().empty()) {
        return false;
    }
    if (tournament.round() == tournament.rounds()) {
        return true;
    }
    const int round = tournament.round() + 1;
    const SwissRound next = next_swiss_round(tournament);
    for (const auto& [opener, other] : next.pairs) {
        step.pair(opener, other, round);
    }
    for (const int player : next.pairs.empty() ? std::vector<int>{} : next.byes) {
        step.events.push_back({.act = Act::bye, .player = tournament.name(player), .round = round});
    }
    return false;
}

}  // namespace

std::vector<Event> next_events(const Tournament& tournament) {
    if (tournament.stage() != Stage::playing || tournament.paused()) {
        return {};
    }
    constexpr std::array by_format{pair_swiss, pair_round_robin, pair_knockout};
    Step step(tournament);
    const bool is_complete =
        by_format.at(static_cast<std::size_t>(tournament.options().format))(tournament, step);
    if (tournament.deserted() && !is_complete) {
        return {};
    }
    if (step.events.empty() && tournament.games_in_play().empty()) {
        return {{Act::finish}};
    }
    return std::move(step.events);
}

}  // namespace arcade::tournament
