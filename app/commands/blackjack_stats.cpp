#include "app/commands/blackjack_stats.hpp"

#include <span>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/commands/stats.hpp"
#include "engine/blackjack/ledger.hpp"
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
    for (const auto& [what, mistakes] : {std::pair{"taken instead of declined", report.insured},
                                         {"declined instead of taken", report.uninsured}}) {
        if (mistakes.times > 0) {
            text += fmt::format("      insurance: {}, {}, cost {}\n", what,
                                counted(mistakes.times, "time"), to_string(mistakes.cost));
        }
    }
    for (const blackjack::Habit& habit :
         std::span(report.habits).first(std::min(report.habits.size(), habits_shown))) {
        text += fmt::format("      {}: {} instead of {}, {}, cost {}\n", to_string(habit.situation),
                            name_of(habit.played), name_of(habit.best),
                            counted(habit.mistakes.times, "time"), to_string(habit.mistakes.cost));
    }
    return text;
}

nlohmann::ordered_json coaching_json(const blackjack::Report& report) {
    auto habits = nlohmann::ordered_json::array();
    for (const blackjack::Habit& habit : report.habits) {
        habits.push_back({{"situation", to_string(habit.situation)},
                          {"played", name_of(habit.played)},
                          {"best", name_of(habit.best)},
                          {"times", habit.mistakes.times},
                          {"cost_cents", habit.mistakes.cost.cents()}});
    }
    return {{"decisions", report.decisions},
            {"best_plays", report.best_plays()},
            {"mistakes_cents", report.mistakes.cost.cents()},
            {"luck_cents", report.luck().cents()},
            {"habits", habits}};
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
