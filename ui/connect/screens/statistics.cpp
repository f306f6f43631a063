#include <algorithm>

#include <fmt/format.h>

#include "engine/connect/category.hpp"
#include "engine/connect/opponent.hpp"
#include "engine/connect/progress/ladder_progress.hpp"
#include "engine/connect/study/accuracy_history.hpp"
#include "engine/connect/tutor/puzzle_progress.hpp"
#include "engine/connect/tutor/puzzle_scores.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/screens/screens.hpp"

namespace arcade::connect {
namespace {

std::string heading_of(const Category& category) {
    if (category.level) {
        return "Against " + category.shown_name();
    }
    return category.name() + (category.names[0].empty() ? ": the opener" : "");
}

/// The rows add up to the number of games.
std::vector<kit::Figure> category_figures(Totals totals, const LadderProgress& ladder) {
    const Category category = Category::decode(totals.category);
    const std::int64_t without_result = totals.games - totals.results.total();
    std::int64_t assisted_wins = 0;
    if (category.level) {
        const RungRecord& rung = ladder.against(*category.level);
        assisted_wins =
            std::min(totals.results.wins,
                     category.other_board ? rung.assisted_wins_elsewhere : rung.assisted_wins);
    }
    totals.results.wins -= assisted_wins;
    std::string games = with_commas(totals.games);
    if (totals.assisted_games > 0) {
        games += " (" + with_commas(totals.assisted_games) + " assisted)";
    }
    std::vector<kit::Figure> figures{{heading_of(category)}, {"Games", games}};
    kit::append(figures, kit::record_figures(totals));
    if (assisted_wins > 0) {
        figures.push_back({"Assisted wins", with_commas(assisted_wins)});
    }
    if (without_result > 0) {
        figures.push_back({"Unfinished", with_commas(without_result)});
    }
    return figures;
}

kit::StatisticsPage games_page(const std::vector<Totals>& categories, const LadderProgress& ladder,
                               const std::vector<std::int64_t>& accuracy) {
    const auto percent = [](std::int64_t share) { return std::to_string(share) + "%"; };
    kit::StatisticsPage page{"Connect Four",
                             {},
                             {{"Ladder rating", {ladder.rating().history}},
                              {"Accuracy in reviewed games", {accuracy, percent, 100}}}};
    if (!ladder.rating().history.empty()) {
        page.figures = {
            {"The ladder"},
            {"Rating", ladder.rating().text()},
            {"Next", opponent_at(ladder.suggested()).full_name()},
            {"Accuracy", accuracy.empty() ? "review a game to see it"
                                          : percent(accuracy.back()) + " at the last review"}};
    }
    for (const Totals& totals : categories) {
        if (!page.figures.empty()) {
            page.figures.emplace_back();
        }
        kit::append(page.figures, category_figures(totals, ladder));
    }
    return page;
}

kit::StatisticsPage puzzles_page(Preferences& preferences, Day today) {
    const PuzzleScores progress = PuzzleScores::recall(preferences);
    const int solved = count_solved_puzzles(preferences);
    if (solved == 0 && progress.rating.history.empty() && progress.rush_scores.empty()) {
        return {"Puzzles"};
    }
    return {"Puzzles",
            {{counted(solved, "puzzle") + " solved"},
             {"Rating", progress.rating.history.empty() ? "none yet" : progress.rating.text()},
             {"Daily streak",
              fmt::format("{} (best {})", progress.streak(today), progress.best_streak)},
             {"Best rush", std::to_string(progress.best_rush)}},
            {{"Puzzle rating", {progress.rating.history}},
             {"Rush scores", {.values = progress.rush_scores, .baseline = 0}}}};
}

}  // namespace

std::vector<kit::StatisticsPage> statistics(const std::vector<Totals>& categories, Archive& archive,
                                            Preferences& preferences, Day today) {
    return {games_page(categories, LadderProgress::current(archive, preferences),
                       accuracy_history(preferences)),
            puzzles_page(preferences, today)};
}

}  // namespace arcade::connect
