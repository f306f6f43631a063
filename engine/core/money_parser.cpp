// Reads an amount of money as people type it.

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "engine/core/money.hpp"
#include "engine/core/text.hpp"

namespace arcade {
namespace {

bool strip_prefix(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    text = trim(text.substr(found ? prefix.size() : 0));
    return found;
}

/// Every kind of space, and the Swiss apostrophe, becomes the one plain space that groups digits.
std::string unify_spaces(std::string_view text) {
    std::u32string characters = decode_utf8(text);
    for (char32_t& c : characters) {
        if (std::u32string_view(U"\u00a0\u2009\u202f'\u2019").find(c) != std::u32string::npos) {
            c = U' ';
        }
    }
    return encode_utf8(characters);
}

/// The digits of "1,000,000" or "1 000", provided that one separator divides them into threes.
std::optional<std::string> ungroup(std::string_view whole) {
    const std::size_t first = whole.find_first_of("., ");
    if (first == std::string_view::npos) {
        return std::string(whole);
    }
    if (first == 0 || first > 3 || whole.front() == '0' || (whole.size() - first) % 4 != 0) {
        return std::nullopt;
    }
    std::string digits(whole.substr(0, first));
    for (std::size_t at = first; at < whole.size(); at += 4) {
        const std::string_view group = whole.substr(at + 1, 3);
        if (whole[at] != whole[first] || !std::ranges::all_of(group, is_digit)) {
            return std::nullopt;
        }
        digits += group;
    }
    return digits;
}

/// Where the cents begin, or the end if the last point or comma only groups thousands.
std::size_t decimal_mark(std::string_view number) {
    const std::size_t last = number.find_last_of(".,");
    if (last == std::string_view::npos || ungroup(number)) {
        return number.size();
    }
    const bool used_before = number.find(number[last]) != last;
    const bool thousands_comma = number[last] == ',' && number.size() - last >= 4;
    return used_before || thousands_comma ? number.size() : last;
}

Error not_an_amount(std::string_view typed) {
    return {fmt::format("{} is not an amount. Type one like 20 or 7.50.", quote(typed))};
}

Result<Money> parse_magnitude(const std::string& number, std::string_view typed) {
    if (number.find_first_not_of("0123456789., ") != std::string::npos ||
        std::ranges::none_of(number, is_digit)) {
        return not_an_amount(typed);
    }
    const std::size_t mark = decimal_mark(number);
    const auto whole = ungroup(std::string_view(number).substr(0, mark));
    std::string cents = number.substr(std::min(mark + 1, number.size()));
    if (!whole || !std::ranges::all_of(cents, is_digit)) {
        return not_an_amount(typed);
    }
    if (mark == number.size() && std::ranges::count(number, '.') == 1) {
        return Error{
            fmt::format("{} is unclear: the point could mark cents or thousands. "
                        "Type it like {} or {}.",
                        quote(typed), number.substr(0, number.size() - 1), *whole)};
    }
    if (cents.find_first_not_of('0', 2) != std::string::npos) {
        return Error{
            fmt::format("{} has a fraction of a cent. Use two decimals at most.", quote(typed))};
    }
    cents.resize(2, '0');
    const auto total = parse_integer<std::int64_t>(*whole + cents);
    if (!total || *total > largest_amount.cents()) {
        return Error{fmt::format("That is above the limit of {}.", to_string(largest_amount))};
    }
    return Money::from_cents(*total);
}

}  // namespace

Result<Money> parse_money(std::string_view text) {
    const std::string_view typed = trim(text);
    if (typed.empty()) {
        return Error{"Type an amount, like 20 or 7.50."};
    }
    std::string_view number = typed;
    const bool dollar_first = strip_prefix(number, "$");
    const bool negative = strip_prefix(number, "-") || strip_prefix(number, "\u2212");
    if (!negative) {
        strip_prefix(number, "+");
    }
    if (!dollar_first && !strip_prefix(number, "$") && number.ends_with('$')) {
        number = trim(number.substr(0, number.size() - 1));
    }
    auto amount = parse_magnitude(unify_spaces(number), typed);
    if (amount && negative) {
        return -*amount;
    }
    return amount;
}

}  // namespace arcade
