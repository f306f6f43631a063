#include <algorithm>
#include <tuple>

#include "engine/blackjack/casino_game.hpp"
#include "engine/core/session.hpp"
#include "engine/progress/latest_games.hpp"
#include "ui/blackjack/figures/statistics.hpp"

namespace arcade::blackjack {
namespace {

/// As they stood at the end of a round.
struct RunningTotals {
    Money won;
    std::int64_t decisions = 0;
    std::int64_t right_plays = 0;
};

std::vector<RunningTotals> totals_by_round(Archive& archive) {
    std::vector<RunningTotals> rounds(1);
    for (const Record& record : latest_solo_games(archive, game_kind)) {
        const RunningTotals before = rounds.back();
        // A sitting at the house table does not replay as this game, and adds nothing.
        std::ignore = replay<CasinoGame>(record, [&](const CasinoGame& game) {
            if (std::ranges::count(game.events().latest(), Event::Kind::settled, &Event::kind) >
                0) {
                const auto [judged, right] = game.ledger().accuracy();
                rounds.push_back({before.won + game.ledger().won(), before.decisions + judged,
                                  before.right_plays + right});
            }
        });
    }
    return rounds;
}

}  // namespace

std::vector<kit::TitledChart> charts(Archive& archive) {
    constexpr std::ptrdiff_t window = 20;
    const std::vector<RunningTotals> rounds = totals_by_round(archive);
    kit::Series winnings{
        .label = [](std::int64_t cents) { return to_signed_string(Money::from_cents(cents)); },
        .baseline = 0};
    kit::Series accuracy{.label = [](std::int64_t share) { return std::to_string(share) + "%"; },
                         .baseline = 100};
    for (std::ptrdiff_t round = 0; round < std::ssize(rounds); ++round) {
        const RunningTotals& from = rounds[std::max<std::ptrdiff_t>(0, round - window)];
        const RunningTotals& to = rounds[round];
        winnings.values.push_back(to.won.cents());
        if (to.decisions > from.decisions) {
            accuracy.values.push_back(100 * (to.right_plays - from.right_plays) /
                                      (to.decisions - from.decisions));
        }
    }
    return {{"Recent winnings", winnings}, {"Right plays, over 20 rounds", accuracy}};
}

}  // namespace arcade::blackjack
