#include "engine/core/betting.hpp"
#include "engine/core/text.hpp"
#include "ui/dice/screens.hpp"

namespace arcade::dice {

std::vector<kit::Figure> statistics(const std::vector<Totals>& categories) {
    const Totals& totals = categories.front();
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

}  // namespace arcade::dice
