#include "ui/kit/figures.hpp"

#include <cmath>

#include <fmt/core.h>

#include "engine/core/text.hpp"

namespace arcade::kit {
namespace {

std::string describe_streak(const Totals& totals) {
    const std::string run = totals.streak == 0
                                ? "none"
                                : fmt::format("{} {}", totals.streak > 0 ? "won" : "lost",
                                              with_commas(std::abs(totals.streak)));
    return totals.best_streak == 0
               ? run
               : fmt::format("{} (best: won {})", run, with_commas(totals.best_streak));
}

}  // namespace

double fraction(std::int64_t part, std::int64_t whole) {
    return whole == 0 ? 0 : std::abs(static_cast<double>(part) / static_cast<double>(whole));
}

std::vector<Figure> record_figures(const Totals& totals) {
    const auto [wins, losses, draws] = totals.results;
    const std::int64_t all = totals.results.total();
    if (all == 0) {
        return {};
    }
    std::vector<Figure> figures{
        {"Won",
         fmt::format("{} ({:.0f}%)", with_commas(wins), 100 * fraction(wins, all)),
         {{fraction(wins, all), "good", U'█'},
          {fraction(draws, all), "dim", U'▒'},
          {fraction(losses, all), "bad", U'▓'}}},
        {"Lost", with_commas(losses)}};
    if (draws > 0) {
        figures.push_back({"Tied", with_commas(draws)});
    }
    figures.push_back({"Streak", describe_streak(totals)});
    return figures;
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
