#include "engine/core/betting.hpp"
#include "engine/core/text.hpp"
#include "engine/progress/latest_games.hpp"
#include "ui/dice/screens/screens.hpp"
#include "ui/dice/screens/table.hpp"

namespace arcade::dice {
namespace {

std::vector<kit::Figure> pool_figures(const Totals& totals) {
    const auto [staked, won, expected] = Takings::in(totals.sums);
    std::vector<kit::Figure> figures{
        {counted(lookup(totals.sums, "rolls"), "roll") + " in " + counted(totals.games, "game")}};
    kit::append(figures, kit::record_figures(totals));
    kit::append(figures, {{"Best pool", to_string(best_pool_in(totals.peaks))},
                          {},
                          {"Against the odds"},
                          {"Staked", to_string(staked)}});
    kit::append(
        figures,
        kit::gain_figures({{"Winnings", won}, {"Expected", expected}, {"Luck", won - expected}}));
    return figures;
}

std::vector<kit::TitledChart> recent_charts(Archive& archive) {
    kit::Series pool;
    kit::Series gains{
        {0}, [](std::int64_t cents) { return to_signed_string(Money::from_cents(cents)); }, 0};
    for (const Record& record : latest_solo_games(archive, Game::kind)) {
        const Result<Game> game = replay<Game>(record);
        if (!game || game->rounds().empty()) {
            continue;
        }
        pool = pool_series(game->options().pool, game->rounds());
        for (const Round& round : game->rounds()) {
            gains.values.push_back(
                (Money::from_cents(gains.values.back()) + round.winnings).cents());
        }
    }
    return {{"Pool, in the latest game", pool}, {"Recent winnings", gains}};
}

}  // namespace

std::vector<kit::StatisticsPage> statistics(const std::vector<Totals>& categories, Archive& archive,
                                            Preferences& /*preferences*/) {
    if (categories.empty()) {
        return {{title}};
    }
    return {{title, pool_figures(categories.front()), recent_charts(archive)}};
}

}  // namespace arcade::dice
