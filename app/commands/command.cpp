#include "app/commands/command.hpp"

#include <random>

#include <fmt/core.h>

#include "engine/core/text.hpp"

namespace arcade::app {

std::optional<std::string> Arguments::text(std::string_view option) const {
    return has(option) ? std::optional(lookup(given_, option)) : std::nullopt;
}

std::string Arguments::required(std::string_view option) const {
    if (!has(option)) {
        throw UsageError(fmt::format("{} is required.", option));
    }
    return lookup(given_, option);
}

std::optional<int> Arguments::integer(std::string_view option, int least, int most) const {
    const std::optional<std::string> given = text(option);
    if (!given) {
        return std::nullopt;
    }
    const std::optional<int> number = parse_integer(trim(*given));
    if (!number || *number < least || *number > most) {
        throw UsageError(fmt::format("{} takes a whole number from {} to {}, not {}.", option,
                                     least, most, quote(*given)));
    }
    return number;
}

Seed Arguments::seed() const {
    const std::optional<std::string> given = text("--seed");
    if (!given) {
        std::random_device entropy;
        return Seed{(std::uint64_t{entropy()} << 32U) | entropy()};
    }
    const auto number = parse_integer<std::uint64_t>(trim(*given));
    if (!number) {
        throw UsageError(fmt::format("--seed takes a whole number from 0 to {}, not {}.",
                                     ~std::uint64_t{0}, quote(*given)));
    }
    return Seed{*number};
}

void Arguments::forbid(std::string_view option,
                       std::initializer_list<std::string_view> others) const {
    for (const std::string_view other : others) {
        if (has(option) && has(other)) {
            throw UsageError(
                fmt::format("{} cannot be used with {}. Leave one out.", option, other));
        }
    }
}

}  // namespace arcade::app
