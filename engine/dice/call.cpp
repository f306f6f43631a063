#include "engine/dice/call.hpp"

#include <fmt/core.h>

#include "engine/core/text.hpp"

namespace arcade::dice {

Roll throw_dice(Random& random) {
    return {1 + random.below(6), 1 + random.below(6)};
}

bool wins(Call call, Roll roll) {
    return roll.total() >= terms_of(call).lowest && roll.total() <= terms_of(call).highest;
}

std::string totals_in_words(Call call, std::string_view between) {
    const Terms terms = terms_of(call);
    return terms.lowest == terms.highest
               ? std::to_string(terms.lowest)
               : fmt::format("{}{}{}", terms.lowest, between, terms.highest);
}

std::string sum_in_words(Roll roll) {
    return fmt::format("{} + {} = {}", roll.first, roll.second, roll.total());
}

int winning_rolls(Call call) {
    int count = 0;
    for (int i = 0; i < possible_rolls; ++i) {
        count += wins(call, {1 + i / 6, 1 + i % 6}) ? 1 : 0;
    }
    return count;
}

Money winnings(Call call, Money bet, Roll roll) {
    return wins(call, roll) ? bet * terms_of(call).pays : -bet;
}

Money winnings_over_all_rolls(Call call, Money bet) {
    const int winning = winning_rolls(call);
    return bet * (winning * terms_of(call).pays - (possible_rolls - winning));
}

Result<Call> parse_call(std::string_view text) {
    const std::string word = lower_case(trim(text));
    if (word == "h" || word == "hi" || word == "high" || word == "over") {
        return Call::high;
    }
    if (word == "l" || word == "lo" || word == "low" || word == "under") {
        return Call::low;
    }
    if (word == "s" || word == "7" || word == "seven" || word == "sevens") {
        return Call::sevens;
    }
    return Error{fmt::format("{} is not a call. Type H, L or S.", quote(trim(text)))};
}

}  // namespace arcade::dice
