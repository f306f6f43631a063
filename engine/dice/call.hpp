#pragma once

#include <array>
#include <string>
#include <string_view>

#include "engine/core/money.hpp"
#include "engine/core/random.hpp"
#include "engine/core/result.hpp"

namespace arcade::dice {

struct Roll {
    int first = 1;
    int second = 1;

    [[nodiscard]] constexpr int total() const { return first + second; }

    bool operator==(const Roll&) const = default;
};

[[nodiscard]] Roll throw_dice(Random& random);

enum class Call { low, sevens, high };

inline constexpr std::array all_calls = {Call::low, Call::sevens, Call::high};
inline constexpr int possible_rolls = 36;

struct Terms {
    std::string_view name;
    int lowest;
    int highest;
    /// A win pays this many times the bet, and the bet is kept.
    int pays;
};

[[nodiscard]] constexpr Terms terms_of(Call call) {
    constexpr std::array<Terms, 3> terms{
        {{"Low", 2, 6, 1}, {"Sevens", 7, 7, 4}, {"High", 8, 12, 1}}};
    return terms[static_cast<int>(call)];
}

[[nodiscard]] bool wins(Call call, Roll roll);

/// "7", or the lowest and the highest with that between them: "2 to 6".
[[nodiscard]] std::string totals_in_words(Call call, std::string_view between = " to ");

/// "3 + 4 = 7".
[[nodiscard]] std::string sum_in_words(Roll roll);

/// How many of the 36 rolls win.
[[nodiscard]] int winning_rolls(Call call);

/// What the pool gains, or loses as a negative amount.
[[nodiscard]] Money winnings(Call call, Money bet, Roll roll);

/// The sum of what the bet wins on each of the possible rolls.
[[nodiscard]] Money winnings_over_all_rolls(Call call, Money bet);

/// "h", "High", "over", "7" and the like.
[[nodiscard]] Result<Call> parse_call(std::string_view text);

}  // namespace arcade::dice
