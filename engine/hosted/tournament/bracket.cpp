#include "engine/hosted/tournament/bracket.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace arcade::tournament {
namespace {

/// By round, higher seed, lower seed and leg.
using Legs = std::map<std::tuple<int, int, int, int>, const Game*>;

/// From the top: 0 7 3 4 1 6 2 5, for three rounds.
std::vector<int> seeds_in_order(int rounds) {
    std::vector<int> seeds{0};
    for (int round = 1; round <= rounds; ++round) {
        std::vector<int> doubled;
        for (const int seed : seeds) {
            doubled.push_back(seed);
            doubled.push_back((1 << round) - 1 - seed);
        }
        seeds = std::move(doubled);
    }
    return seeds;
}

void play_out(Tie& tie, int round, const Legs& legs) {
    const int higher = std::min(*tie.players[0], *tie.players[1]);
    const int lower = std::max(*tie.players[0], *tie.players[1]);
    int decided = 0;
    bool in_play = false;
    for (int leg = 0; leg <= decider; ++leg) {
        if (leg == decider && (decided < decider || tie.scores[0] != tie.scores[1])) {
            break;
        }
        const auto found = legs.find({round, higher, lower, leg});
        if (found == legs.end()) {
            tie.next_leg = tie.next_leg.value_or(leg);
            continue;
        }
        const Game& game = *found->second;
        tie.games.push_back(game.number);
        in_play = in_play || !game.is_decided();
        decided += game.is_decided() ? 1 : 0;
        for (const int side : {0, 1}) {
            tie.scores[side] += game.score_of(*tie.players[side]);
        }
        if (leg == decider && game.is_decided()) {
            tie.winner = game.outcome == Outcome::tie ? lower : game.winner().value_or(higher);
        }
    }
    if (in_play) {
        tie.next_leg.reset();
    } else if (!tie.next_leg && !tie.winner) {
        tie.winner = tie.players[tie.scores[0] > tie.scores[1] ? 0 : 1];
    }
}

}  // namespace

Bracket bracket_of(const Tournament& tournament) {
    Legs legs;
    for (const Game& game : tournament.games()) {
        if (game.stands()) {
            const auto [higher, lower] = std::minmax(game.players[0], game.players[1]);
            legs[{game.round, higher, lower, game.leg}] = &game;
        }
    }
    std::vector<std::optional<int>> places;
    for (const int seed : seeds_in_order(tournament.rounds())) {
        places.push_back(seed < tournament.size() ? std::optional(seed) : std::nullopt);
    }
    Bracket bracket;
    for (int round = 1; round <= tournament.rounds(); ++round) {
        std::vector<Tie>& ties = bracket.rounds.emplace_back(places.size() / 2);
        for (std::size_t index = 0; index < ties.size(); ++index) {
            Tie& tie = ties[index];
            tie.players = {places[2 * index], places[2 * index + 1]};
            if (tie.players[0] && tie.players[1]) {
                play_out(tie, round, legs);
            } else if (round == 1) {
                tie.winner = tie.players[0];
            }
            places[index] = tie.winner;
        }
        places.resize(ties.size());
    }
    return bracket;
}

std::vector<int> games_outside_the_bracket(const Tournament& tournament) {
    std::set<int> inside;
    const Bracket bracket = bracket_of(tournament);
    for (const std::vector<Tie>& ties : bracket.rounds) {
        for (const Tie& tie : ties) {
            inside.insert(tie.games.begin(), tie.games.end());
        }
    }
    std::vector<int> outside;
    for (const Game& game : tournament.games()) {
        if (game.stands() && !inside.contains(game.number)) {
            outside.push_back(game.number);
        }
    }
    return outside;
}

}  // namespace arcade::tournament
