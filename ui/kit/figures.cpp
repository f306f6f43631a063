#include "ui/kit/figures.hpp"

#include <cmath>

#include <fmt/core.h>

#include "engine/core/text.hpp"

namespace arcade::kit {
namespace {

std::string describe_streak(std::int64_t streak) {
    return streak == 0 ? "none"
                       : fmt::format("{} {}", streak > 0 ? "won" : "lost", std::abs(streak));
}

}  // namespace

double fraction(std::int64_t part, std::int64_t whole) {
    return whole == 0 ? 0 : std::abs(static_cast<double>(part) / static_cast<double>(whole));
}

std::vector<Figure> record_figures(const Totals& totals) {
    const auto [wins, losses, draws] = totals.results;
    const std::int64_t all = totals.results.total();
    return {{"Won, lost",
             with_commas(wins) + ", " + with_commas(losses) +
                 (draws > 0 ? " (" + with_commas(draws) + " tied)" : ""),
             {{fraction(wins, all), "good", U'█'},
              {fraction(draws, all), "dim", U'▒'},
              {fraction(losses, all), "bad", U'▓'}}},
            {"Streak", fmt::format("{} (best {})", describe_streak(totals.streak),
                                   with_commas(totals.best_streak))}};
}

std::vector<Figure> gain_figures(const std::vector<Gain>& gains) {
    Money scale;
    for (const Gain& gain : gains) {
        scale = std::max({scale, gain.amount, -gain.amount});
    }
    std::vector<Figure> figures;
    figures.reserve(gains.size());
    for (const auto& [label, amount] : gains) {
        const Segment bar{fraction(amount.cents(), scale.cents()),
                          amount < Money{} ? "bad" : "good"};
        figures.push_back({label, to_signed_string(amount), {bar}});
    }
    return figures;
}

}  // namespace arcade::kit
