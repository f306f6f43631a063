#include "engine/blackjack/training/question.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/blackjack/counting/system.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {

bool DrillQuestion::is_right(int answer) const {
    return (answer >= least && answer <= most) || std::ranges::count(better, answer) > 0;
}

std::string DrillQuestion::feedback(int answer) const {
    if (std::ranges::count(better, answer) > 0) {
        return fmt::format("Right, and beyond your list, which says {}.",
                           name_of(static_cast<Action>(least)));
    }
    const char* const praise = explained.value_or(answer) == answer ? "Right" : "Near enough";
    return fmt::format("{}: {}", is_right(answer) ? praise : "No", explanation);
}

Result<int> parse_count(std::string_view text, bool in_halves) {
    if (const std::optional<int> halves = parse_halves(text);
        halves && (in_halves || *halves % 2 == 0)) {
        return in_halves ? *halves : *halves / 2;
    }
    return Error{fmt::format("{} is not a count. {}", quote(trim(text)), count_hint(in_halves))};
}

std::string_view count_hint(bool in_halves) {
    return in_halves ? "Type a number, like 3 or -2.5." : "Type a whole number, like 3 or -2.";
}

}  // namespace arcade::blackjack
