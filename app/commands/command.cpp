#include "app/commands/command.hpp"

#include <algorithm>
#include <random>
#include <sstream>
#include <thread>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/decimal.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {

Option option_of(const control::Setting& setting) {
    const bool is_list = !setting.words.empty();
    const std::string placeholder = setting.text != nullptr ? "TEXT" : "N";
    return {setting.option, is_list ? fmt::to_string(fmt::join(setting.words, "|")) : placeholder,
            fmt::format("{}{}; {} by default", setting.label, is_list ? "" : ": " + setting.range,
                        setting.typed)};
}

std::optional<std::string> Arguments::text(std::string_view option) const {
    return has(option) ? std::optional(lookup(given_, option)) : std::nullopt;
}

std::vector<std::string> Arguments::list(std::string_view option) const {
    std::vector<std::string> words;
    std::istringstream all(has(option) ? lookup(given_, option) + list_separator : "");
    for (std::string word; std::getline(all, word, list_separator);) {
        words.push_back(word);
    }
    return words;
}

std::string Arguments::required(std::string_view option) const {
    if (!has(option)) {
        throw UsageError(fmt::format("{} is required.", option));
    }
    return lookup(given_, option);
}

std::optional<int> Arguments::integer(std::string_view option, int least, int most) const {
    int number = 0;
    apply({control::number_setting({.option = std::string(option)}, number, least, most)});
    return has(option) ? std::optional(number) : std::nullopt;
}

std::optional<double> Arguments::seconds(std::string_view option, double least, double most) const {
    const std::optional<std::string> given = text(option);
    if (!given) {
        return std::nullopt;
    }
    const std::optional<double> value = parse_decimal(trim(*given));
    if (!value || *value < least || *value > most) {
        throw UsageError(fmt::format("{} takes a number of seconds from {} to {}, not {}.", option,
                                     least, most, quote(*given)));
    }
    return value;
}

void Arguments::apply(const control::Settings& settings) const {
    for (const control::Setting& setting : settings) {
        if (const auto given = text(setting.option); given && !setting.set(*given)) {
            throw UsageError(
                fmt::format("{} takes {}, not {}.", setting.option, setting.range, quote(*given)));
        }
    }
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

int all_cores() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace arcade::app
