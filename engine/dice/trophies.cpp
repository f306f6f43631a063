#include "engine/dice/trophies.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "engine/core/session.hpp"

namespace arcade::dice {
namespace {

constexpr Trophy lucky_seven{"lucky-seven", "Lucky seven", "Call Sevens, and roll one."};
constexpr Trophy full_set{"full-set", "Full set", "Win on Low, Sevens and High in one game."};
constexpr Trophy hot_hand{"hot-hand", "Hot hand", "Win four rolls in a row."};
constexpr Trophy comeback{"comeback", "Comeback",
                          "Cash out ahead, after losing three rolls in a row."};

constexpr std::array dice_trophies{lucky_seven, full_set, hot_hand, comeback};

}  // namespace

std::vector<Trophy> trophies_earned(const Game& game) {
    const auto is_win = [](const Round& round) { return round.winnings > Money{}; };
    const auto has_run = [&](int length, bool of_wins) {
        return !std::ranges::search_n(game.rounds(), length, of_wins, {}, is_win).empty();
    };
    std::set<Call> calls_won;
    for (const Round& round : game.rounds()) {
        if (is_win(round)) {
            calls_won.insert(round.wager.call);
        }
    }
    const bool left_ahead = game.finished() && game.pool() > game.options().pool;
    return trophies_where({{lucky_seven, calls_won.contains(Call::sevens)},
                           {full_set, calls_won.size() == all_calls.size()},
                           {hot_hand, has_run(4, true)},
                           {comeback, left_ahead && has_run(3, false)}});
}

TrophySet trophy_set() {
    return {dice_trophies, [](const Record& record) {
                const Result<Game> game = replay<Game>(record);
                return game ? trophies_earned(*game) : std::vector<Trophy>{};
            }};
}

}  // namespace arcade::dice
