#include "ui/kit/figures.hpp"

#include <cmath>

#include <fmt/core.h>

#include "engine/core/text.hpp"

namespace arcade::kit {
namespace {

double share_of(std::int64_t part, std::int64_t whole) {
    return whole == 0 ? 0 : std::abs(static_cast<double>(part) / static_cast<double>(whole));
}

std::string describe_streak(std::int64_t streak) {
    return streak == 0 ? "none"
                       : fmt::format("{} {}", streak > 0 ? "won" : "lost", std::abs(streak));
}

}  // namespace

std::vector<Figure> record_figures(const Totals& totals) {
    const auto [wins, losses, draws] = totals.results;
    const std::int64_t all = totals.results.total();
    return {{"Won, lost",
             with_commas(wins) + ", " + with_commas(losses) +
                 (draws > 0 ? " (" + with_commas(draws) + " tied)" : ""),
             {{share_of(wins, all), "good", U'█'},
              {share_of(draws, all), "dim", U'▒'},
              {share_of(losses, all), "bad", U'▓'}}},
            {"Streak", fmt::format("{} (best {})", describe_streak(totals.streak),
                                   with_commas(totals.best_streak))}};
}

std::vector<Figure> winnings_figures(Money actual, Money expected) {
    const Money luck = actual - expected;
    const std::int64_t scale =
        std::max({actual, -actual, expected, -expected, luck, -luck}).cents();
    const auto figure = [scale](const char* label, Money amount) {
        return Figure{label,
                      to_signed_string(amount),
                      {{share_of(amount.cents(), scale), amount < Money{} ? "bad" : "good"}}};
    };
    return {figure("Winnings", actual), figure("Expected", expected), figure("Luck", luck)};
}

}  // namespace arcade::kit
