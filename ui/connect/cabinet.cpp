#include <algorithm>

#include "engine/connect/category.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/board/scene.hpp"
#include "ui/connect/screens.hpp"

namespace arcade::connect {
namespace {

std::vector<kit::Figure> statistics(std::vector<Totals> categories) {
    std::ranges::sort(categories, {},
                      [](const Totals& totals) { return Category::named(totals.category); });
    std::vector<kit::Figure> figures;
    for (const Totals& totals : categories) {
        const bool two_people = !Category::named(totals.category).level;
        std::string games = with_commas(totals.games);
        if (totals.assisted_games > 0) {
            games += " (" + with_commas(totals.assisted_games) + " assisted)";
        }
        kit::append(figures,
                    {{two_people ? totals.category + ": the opener" : "Against " + totals.category},
                     {"Games", games}});
        kit::append(figures, kit::record_figures(totals));
        figures.emplace_back();
    }
    figures.pop_back();
    return figures;
}

}  // namespace

kit::Cabinet cabinet(Services services) {
    return {
        .kind = std::string(Game::kind),
        .title = "Connect Four",
        .tagline = "Four in a row wins",
        .picture = draw_picture,
        .set_up = [services] { return set_up_screen(last_set_up(services.preferences), services); },
        .resume =
            [services](SavedGame saved) {
                return Session<Game>::resume(std::move(saved)).map([&](Session<Game> session) {
                    return play_screen(std::move(session), services);
                });
            },
        .replay =
            [services](const Record& record) {
                return replay<Game>(record).map(
                    [&](Game game) { return replay_screen(std::move(game), services); });
            },
        .statistics = statistics};
}

}  // namespace arcade::connect
