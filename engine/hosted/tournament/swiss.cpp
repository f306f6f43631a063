#include "engine/hosted/tournament/swiss.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "engine/hosted/matching/matching.hpp"

namespace arcade::tournament {
namespace {

struct Contender {
    int player = 0;
    /// In half points.
    int score = 0;
    /// The games opened, less the others.
    int balance = 0;
    /// 1 if they opened their last game, and -1 if the other did.
    int last = 0;
    /// Their place among those with the same score, and how many those are.
    int place_in_group = 0;
    int group = 0;

    /// The lower it is, the more it is their turn to open.
    [[nodiscard]] int openings() const { return 3 * balance + last; }
};

// What a pair costs, the gravest first.
constexpr std::int64_t third_opening_too_many = 100'000'000'000;
constexpr std::int64_t second_opening_too_many = 3'000'000;
constexpr std::int64_t half_point_apart_squared = 1'000'000;
constexpr std::int64_t bye_before_any_game = 500'000;
constexpr std::int64_t same_side_again = 1000;

/// Those who are here, the leader first.
std::vector<Contender> contenders_in(const Tournament& tournament) {
    std::vector<Contender> all;
    all.reserve(tournament.entrants().size());
    for (int player = 0; player < tournament.size(); ++player) {
        all.push_back({player, tournament.entrants()[player].bye != 0 ? 2 : 0});
    }
    for (const Game& game : tournament.games()) {
        for (const int player : game.players) {
            if (Contender& one = all[player]; game.stands()) {
                one.score += game.score_of(player);
                one.last = player == game.players[0] ? 1 : -1;
                one.balance += one.last;
            }
        }
    }
    std::erase_if(
        all, [&](const Contender& one) { return !tournament.entrants()[one.player].is_here(); });
    std::ranges::stable_sort(all, std::greater(), &Contender::score);
    std::map<int, int> groups;
    for (Contender& one : all) {
        one.place_in_group = groups[one.score]++;
    }
    for (Contender& one : all) {
        one.group = groups[one.score];
    }
    return all;
}

std::int64_t cost_of(const Contender& upper, const Contender& lower) {
    const std::int64_t gap = upper.score - lower.score;
    std::int64_t cost = gap * gap * half_point_apart_squared;
    if (upper.balance * lower.balance > 0) {
        const int least = std::min(std::abs(upper.balance), std::abs(lower.balance));
        cost += least > 1 ? third_opening_too_many : second_opening_too_many;
    } else if (upper.last * lower.last > 0) {
        cost += same_side_again;
    }
    // A group's upper half meets its lower half. Between groups, the last meets the first.
    return cost + (gap == 0
                       ? std::abs(lower.place_in_group - upper.place_in_group - upper.group / 2)
                       : upper.group - upper.place_in_group + lower.place_in_group);
}

}  // namespace

SwissRound next_swiss_round(const Tournament& tournament) {
    const std::vector<Contender> field = contenders_in(tournament);
    const Meetings meetings(tournament);
    const int count = static_cast<int>(field.size());
    const auto may_have_bye = [&](int index) {
        return tournament.entrants()[field[index].player].bye == 0;
    };
    std::vector<matching::Link> links;
    for (int upper = 0; upper < count; ++upper) {
        for (int lower = upper + 1; lower < count; ++lower) {
            if (!meetings.have_met(field[upper].player, field[lower].player)) {
                links.push_back({upper, lower, cost_of(field[upper], field[lower])});
            }
        }
        // The bye is one more opponent, who is a point behind the last.
        if (count % 2 == 1 && may_have_bye(upper)) {
            const std::int64_t gap = field[upper].score - field.back().score + 2;
            links.push_back({upper, count,
                             gap * gap * half_point_apart_squared + count - upper +
                                 (field[upper].last == 0 ? bye_before_any_game : 0)});
        }
    }
    SwissRound round;
    std::vector<bool> paired(count);
    for (const matching::Link& link : matching::cheapest_matching(count + 1, links)) {
        if (link.second == count) {
            continue;
        }
        paired[link.first] = paired[link.second] = true;
        const Contender& upper = field[link.first];
        const Contender& lower = field[link.second];
        const bool upper_opens = upper.openings() == lower.openings()
                                     ? (std::ssize(round.pairs) + tournament.round()) % 2 == 0
                                     : upper.openings() < lower.openings();
        round.pairs.push_back(upper_opens ? std::pair(upper.player, lower.player)
                                          : std::pair(lower.player, upper.player));
    }
    for (int index = 0; index < count; ++index) {
        if (!paired[index] && may_have_bye(index)) {
            round.byes.push_back(field[index].player);
        }
    }
    return round;
}

}  // namespace arcade::tournament
