#include "engine/connect/category.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/screens.hpp"

namespace arcade::connect {

std::vector<kit::Figure> statistics(const std::vector<Totals>& categories) {
    std::vector<kit::Figure> figures;
    for (const Totals& totals : categories) {
        const Category category = Category::decode(totals.category);
        std::string games = with_commas(totals.games);
        if (totals.assisted_games > 0) {
            games += " (" + with_commas(totals.assisted_games) + " assisted)";
        }
        kit::append(figures, {{category.level ? "Against " + category.name()
                                              : category.name() + ": the opener"},
                              {"Games", games}});
        kit::append(figures, kit::record_figures(totals));
        figures.emplace_back();
    }
    figures.pop_back();
    return figures;
}

}  // namespace arcade::connect
