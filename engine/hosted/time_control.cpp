#include "engine/hosted/time_control.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace arcade::hosted {
namespace {

constexpr int most_days = 14;

struct Quantity {
    int number = 0;
    std::string_view unit;
};

std::optional<Quantity> parse_quantity(std::string_view text) {
    const std::size_t digits = std::ranges::find_if_not(text, is_digit) - text.begin();
    const auto number = parse_integer<std::uint16_t>(text.substr(0, digits));
    return number ? std::optional(Quantity{*number, trim(text.substr(digits))}) : std::nullopt;
}

bool is_unit(const Quantity& quantity, std::string_view plural) {
    return !quantity.unit.empty() && plural.starts_with(quantity.unit);
}

Result<TimeControl> within_limits(TimeControl control) {
    if (control.kind == TimeControl::Kind::days &&
        (control.allowance < day || control.allowance > most_days * day)) {
        return Error{fmt::format("A move can have from 1 to {} days.", most_days)};
    }
    if (control.kind == TimeControl::Kind::clock &&
        (control.allowance < second || control.allowance > 3 * hour ||
         control.increment > 3 * minute)) {
        return Error{"A clock has from 1 second to 180 minutes, and adds at most 180 seconds."};
    }
    return control;
}

}  // namespace

Result<TimeControl> TimeControl::parse(std::string_view text) {
    const std::string lower = lower_case(trim(text));
    if (lower == "none" || lower == "no" || lower == "no clock" || lower == "no-clock") {
        return TimeControl{};
    }
    const std::string_view whole = lower;
    const std::size_t plus = whole.find('+');
    const auto first = parse_quantity(trim(whole.substr(0, plus)));
    const auto added =
        parse_quantity(plus == std::string_view::npos ? "0" : trim(whole.substr(plus + 1)));
    if (first && is_unit(*first, "days a move") && plus == std::string_view::npos) {
        return within_limits(days(first->number));
    }
    if (first && added && (added->unit.empty() || is_unit(*added, "seconds"))) {
        if (is_unit(*first, "seconds")) {
            return within_limits({Kind::clock, first->number * second, added->number * second});
        }
        if (first->unit.empty() || is_unit(*first, "minutes")) {
            return within_limits(clock(first->number, added->number));
        }
    }
    return Error{quote(text) +
                 " is not a clock. Type none, minutes and added seconds such as 5+3, or days for "
                 "a move such as 3 days."};
}

std::string TimeControl::text() const {
    if (kind != Kind::clock) {
        return kind == Kind::none ? "none" : counted(allowance / day, "day");
    }
    return allowance % minute == 0 ? fmt::format("{}+{}", allowance / minute, increment / second)
                                   : fmt::format("{}s+{}", allowance / second, increment / second);
}

std::string TimeControl::description() const {
    if (kind == Kind::none) {
        return "no clock";
    }
    return text() + (kind == Kind::days ? " a move" : "");
}

std::string duration_in_words(Millis time) {
    struct Unit {
        Millis length;
        std::string_view name;
    };
    constexpr std::array<Unit, 4> units{
        {{day, "day"}, {hour, "hour"}, {minute, "minute"}, {second, "second"}}};
    std::size_t large = 0;
    while (large + 2 < units.size() && time <= units[large].length - units[large + 1].length) {
        ++large;
    }
    const Unit& small = units[large + 1];
    const Millis count = (std::max<Millis>(time, 0) + small.length - 1) / small.length;
    const Millis ratio = units[large].length / small.length;
    const std::string whole = counted(count / ratio, units[large].name);
    std::string rest = counted(count % ratio, small.name);
    if (count < ratio) {
        return rest;
    }
    return count % ratio == 0 ? whole : whole + " " + rest;
}

}  // namespace arcade::hosted
