#include "ui/blackjack/figures/statistics.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "engine/blackjack/review/review.hpp"
#include "engine/core/betting.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

using Figures = std::vector<kit::Figure>;

/// The three parts add up to the winnings.
Figures luck_and_skill(const Report& report) {
    Figures page{{}, {"Luck and skill"}, {"Staked", to_string(report.staked)}};
    kit::append(page, kit::gain_figures({{"Winnings", report.won},
                                         {"Expected", report.expected},
                                         {"Your choices", -report.mistakes.cost},
                                         {"Luck", report.luck()}}));
    return page;
}

Figures costliest_habits(const Report& report) {
    struct Fault {
        std::string where;
        std::string_view played;
        std::string_view best;
        Mistakes mistakes;
    };
    std::vector<Fault> faults{{"Insurance", "take", "decline", report.insured}};
    for (const Habit& habit : habits_to_unlearn(report)) {
        faults.push_back({capitalised(to_string(habit.situation)), name_of(habit.played),
                          name_of(habit.best), habit.mistakes});
    }
    std::erase_if(faults, [](const Fault& fault) { return fault.mistakes.times == 0; });
    std::ranges::sort(faults, {}, [](const Fault& fault) {
        return std::pair(-fault.mistakes.cost, fault.where);
    });
    faults.resize(std::min<std::size_t>(faults.size(), 5));
    Figures page = faults.empty() ? Figures{} : Figures{{}, {"Costliest habits"}};
    for (const auto& [where, played, best, mistakes] : faults) {
        page.push_back(
            {where, fmt::format("{}, not {}: {} ({}×)", best, played, to_string(-mistakes.cost),
                                with_commas(mistakes.times))});
    }
    return page;
}

void add_score(Figures& page, std::string label, Score score) {
    if (score.judged == 0) {
        return;
    }
    const double accuracy = kit::fraction(score.right, score.judged);
    page.push_back({std::move(label),
                    fmt::format("{} of {} ({:.0f}%)", with_commas(score.right),
                                with_commas(score.judged), std::floor(100 * accuracy + 1e-9)),
                    {{accuracy, "good"}, {1 - accuracy, "bad", U'▓'}}});
}

Figures right_decisions(const Report& report) {
    Figures page;
    add_score(page, "By chart", report.score(Method::chart));
    add_score(page, "By Hi-Lo", report.score(Method::hi_lo));
    add_score(page, "By count", report.score(Method::other_count));
    add_score(page, "Perfect", {report.decisions, report.best_plays()});
    add_score(page, "Bet sizes", report.bets);
    if (!page.empty()) {
        page.insert(page.begin(), {{}, {"Right decisions"}});
    }
    return page;
}

}  // namespace

Figures casino_figures(const Totals& totals) {
    const Report report = read_report(totals.sums);
    Figures page{{"Most chips", to_string(best_pool_in(totals.peaks))},
                 {"Blackjacks", with_commas(report.blackjacks)}};
    kit::append(page, right_decisions(report));
    kit::append(page, luck_and_skill(report));
    kit::append(page, costliest_habits(report));
    return page;
}

Figures statistics(const std::vector<Totals>& categories) {
    Figures page;
    for (const Table table : {Table::house, Table::casino}) {
        const auto totals = std::ranges::find(categories, category_of(table), &Totals::category);
        if (totals == categories.end()) {
            continue;
        }
        if (!page.empty()) {
            page.emplace_back();
        }
        page.push_back({fmt::format("{} table: {}", capitalised(name_of(table)),
                                    counted(lookup(totals->sums, "rounds"), "round"))});
        kit::append(page, kit::record_figures(*totals));
        if (table == Table::casino) {
            kit::append(page, casino_figures(*totals));
        }
    }
    return page;
}

}  // namespace arcade::blackjack
