#include <span>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/commands/blackjack_commands.hpp"
#include "app/commands/stats.hpp"
#include "engine/blackjack/review/review.hpp"
#include "engine/blackjack/table.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

constexpr std::size_t habits_shown = 3;

std::string coaching_text(const blackjack::Report& report) {
    std::string text =
        fmt::format("    Best play in {} of {}; mistakes cost {}, luck {}\n",
                    with_commas(report.best_plays()), counted(report.decisions, "decision"),
                    to_string(report.mistakes.cost), to_signed_string(report.luck()));
    for (const blackjack::Method method : blackjack::all_methods) {
        if (const auto [judged, right] = report.score(method); judged > 0) {
            text += fmt::format("    Right by {} in {} of {}\n", title_of(method),
                                with_commas(right), counted(judged, "decision"));
        }
    }
    if (report.bets.judged > 0) {
        text += fmt::format("    Right by the ramp in {} of {}\n", with_commas(report.bets.right),
                            counted(report.bets.judged, "bet"));
    }
    if (report.insured.times > 0) {
        text += fmt::format("      insurance: taken instead of declined, {}, cost {}\n",
                            counted(report.insured.times, "time"), to_string(report.insured.cost));
    }
    const std::vector<blackjack::Habit> habits = habits_to_unlearn(report);
    text += habits.empty() ? "" : "    Habits, by the method that judged them\n";
    for (const blackjack::Habit& habit :
         std::span(habits).first(std::min(habits.size(), habits_shown))) {
        text += fmt::format("      {}: {} instead of {}, {}, cost {}\n", to_string(habit.situation),
                            name_of(habit.played), name_of(habit.best),
                            counted(habit.mistakes.times, "time"), to_string(habit.mistakes.cost));
    }
    return text;
}

nlohmann::ordered_json score_json(blackjack::Score score) {
    return {{"judged", score.judged}, {"right", score.right}};
}

nlohmann::ordered_json coaching_json(const blackjack::Report& report) {
    auto habits = nlohmann::ordered_json::array();
    for (const blackjack::Habit& habit : habits_to_unlearn(report)) {
        habits.push_back({{"situation", to_string(habit.situation)},
                          {"played", name_of(habit.played)},
                          {"best", name_of(habit.best)},
                          {"times", habit.mistakes.times},
                          {"cost_cents", habit.mistakes.cost.cents()}});
    }
    nlohmann::ordered_json graded{{"ramp", score_json(report.bets)}};
    for (const blackjack::Method method : blackjack::all_methods) {
        graded[std::string(name_of(method))] = score_json(report.score(method));
    }
    return {{"decisions", report.decisions},
            {"best_plays", report.best_plays()},
            {"mistakes_cents", report.mistakes.cost.cents()},
            {"luck_cents", report.luck().cents()},
            {"habits", habits},
            {"graded", graded}};
}

}  // namespace

std::string casino_stats_text(const Totals& totals) {
    if (totals.category == category_of(blackjack::Table::house)) {
        return {};
    }
    const blackjack::Report report = blackjack::read_report(totals.sums);
    return takings_text(totals) + (report.decisions > 0 ? coaching_text(report) : "");
}

void add_casino_stats(const Totals& totals, nlohmann::ordered_json& record) {
    if (totals.category != category_of(blackjack::Table::house)) {
        add_takings(totals, record);
        record["coach"] = coaching_json(blackjack::read_report(totals.sums));
    }
}

}  // namespace arcade::app
