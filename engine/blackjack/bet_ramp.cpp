#include "engine/blackjack/bet_ramp.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

/// Whether the word may be the last three digits of the amount before it, as in 500,1,000.
bool continues_an_amount(std::string_view word, const std::vector<Money>& before) {
    const bool fell = before.size() > 1 && before.back() < before[before.size() - 2];
    return !before.empty() && word.substr(0, word.find('.')).size() == 3 && is_digit(word[0]) &&
           (word[0] == '0' || fell);
}

}  // namespace

std::string to_string(const BetRamp& ramp) {
    std::string text;
    for (const Money bet : ramp.bets) {
        std::string amount = to_string(bet).substr(1);
        std::erase(amount, ',');
        text += (text.empty() ? "" : ",") + amount;
    }
    return text;
}

Result<BetRamp> parse_ramp(std::string_view text) {
    std::vector<Money> bets;
    for (const std::string_view word : split(trim(text), ",; \t")) {
        if (continues_an_amount(word, bets)) {
            return Error{"Commas part the bets, so write a thousand as 1000."};
        }
        const Result<Money> bet = parse_money(word);
        if (!bet) {
            return bet.error();
        }
        if (*bet <= Money{}) {
            return Error{fmt::format("Each bet must be more than $0, not {}.", to_string(*bet))};
        }
        bets.push_back(*bet);
    }
    if (bets.empty() || std::ssize(bets) > BetRamp::most_steps) {
        return Error{fmt::format("Give 1 to {} bets, as in 10,10,20,40,80.", BetRamp::most_steps)};
    }
    return BetRamp{bets};
}

}  // namespace arcade::blackjack
