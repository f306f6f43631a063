#include <algorithm>

#include "engine/core/text.hpp"
#include "ui/connect/scene.hpp"
#include "ui/connect/screens.hpp"

namespace arcade::connect {
namespace {

/// The levels in rising order, then two players; the classic board before the others.
std::pair<bool, int> rank_of(const Totals& totals) {
    const std::size_t comma = totals.category.find(',');
    const std::optional<Level> level = level_named(totals.category.substr(0, comma));
    return {comma != std::string::npos, level ? static_cast<int>(*level) : std::ssize(all_levels)};
}

std::vector<kit::Figure> statistics(std::vector<Totals> categories) {
    std::ranges::sort(categories,
                      [](const Totals& a, const Totals& b) { return rank_of(a) < rank_of(b); });
    std::vector<kit::Figure> figures;
    for (const Totals& totals : categories) {
        const bool two_people = rank_of(totals).second == std::ssize(all_levels);
        std::string games = with_commas(totals.games);
        if (totals.assisted_games > 0) {
            games += " (" + with_commas(totals.assisted_games) + " with hints or undo)";
        }
        kit::append(figures,
                    {{two_people ? totals.category + ", as O" : "Against " + totals.category},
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
