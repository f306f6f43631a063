#include "engine/blackjack/plan/terms.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/decimal.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {

Result<Money> parse_bankroll(std::string_view text) {
    Result<Money> amount = parse_money(text);
    if (amount && *amount <= Money{}) {
        return Error{"A bankroll must be more than $0."};
    }
    return amount;
}

Result<int> parse_spread(std::string_view text) {
    std::string number = lower_case(trim(text));
    std::erase(number, ' ');
    for (const std::string_view from_one : {"1-", "1–", "1:", "1to"}) {
        if (number.starts_with(from_one)) {
            number.erase(0, from_one.size());
            break;
        }
    }
    const std::optional<int> spread = parse_integer(number);
    if (!spread || *spread < 1 || *spread > widest_spread || split(text, " ").size() == 2) {
        return Error{fmt::format(
            "A spread is how many times the least bet the greatest may be, from 1 to {}, as in 12 "
            "or 1-12, and not {}.",
            widest_spread, quote(text))};
    }
    return *spread;
}

Result<double> parse_risk(std::string_view text) {
    const bool marked = trim(text).ends_with('%');
    std::string number(trim(trim(text).substr(0, trim(text).size() - (marked ? 1 : 0))));
    std::ranges::replace(number, ',', '.');
    const double percent = parse_decimal(number).value_or(0);
    if (percent < 0.01 || percent > 99) {
        return Error{fmt::format("A risk is a percentage from 0.01 to 99, not {}.", quote(text))};
    }
    if (percent < 0.1 && !marked) {
        return Error{
            fmt::format("A risk is a percentage: write {:g}% or {:g}%.", 100 * percent, percent)};
    }
    return percent / 100;
}

std::string risk_as_typed(double risk) {
    return fmt::format("{:g}%", 100 * risk);
}

}  // namespace arcade::blackjack
