#include "engine/blackjack/training/question.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace arcade::blackjack {

std::string DrillQuestion::feedback(int answer) const {
    return fmt::format("{}: {}", is_right(answer) ? "Right" : "No", explanation);
}

Result<int> parse_count(std::string_view text) {
    std::string number(trim(text));
    // Typeset text has a minus sign or a dash.
    for (const std::string_view minus : {"−", "–"}) {
        if (number.starts_with(minus)) {
            number.replace(0, minus.size(), "-");
        }
    }
    const bool plus = number.size() > 1 && number[0] == '+' && is_digit(number[1]);
    if (const std::optional<int> count = parse_integer(number.substr(plus ? 1 : 0))) {
        return *count;
    }
    return Error{
        fmt::format("{} is not a count. Type a whole number, like 3 or -2.", quote(trim(text)))};
}

}  // namespace arcade::blackjack
