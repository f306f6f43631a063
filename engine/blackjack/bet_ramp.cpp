#include "engine/blackjack/bet_ramp.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/blackjack/count.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

constexpr int longest_list = 20;
/// No system's count goes further from 0.
constexpr int furthest_count = 9'999;

using RampSteps = std::vector<BetRamp::Step>;

/// Whether the word may be the last three digits of the amount before it, as in 500,1,000.
bool continues_an_amount(std::string_view word, const RampSteps& before, bool in_pairs) {
    const bool fell = before.size() > 1 && before.back().bet < before[before.size() - 2].bet;
    const std::string_view digits = word.substr(0, word.find('.'));
    return !before.empty() && digits.size() == 3 && std::ranges::all_of(digits, is_digit) &&
           (word[0] == '0' || fell || in_pairs);
}

std::string without_spaces_at_colons(std::string_view text) {
    std::string joined;
    for (std::size_t colon = 0; (colon = text.find(':')) != std::string_view::npos;) {
        joined.append(trim(text.substr(0, colon))).push_back(':');
        text.remove_prefix(colon + 1);
    }
    return joined.append(trim(text));
}

Result<BetRamp::Step> parse_step(std::string_view word, const RampSteps& before, bool in_pairs) {
    if (continues_an_amount(word, before, in_pairs)) {
        return Error{"Commas part the bets, so write a thousand as 1000."};
    }
    Result<int> count = static_cast<int>(before.size());
    if (in_pairs) {
        const std::vector<std::string_view> halves = split(word, ":");
        if (halves.size() != 2) {
            return Error{fmt::format("{} is not a count and a bet, such as 2:100.", quote(word))};
        }
        count = parse_ramp_count(halves[0]);
        word = halves[1];
    }
    const Result<Money> bet = parse_money(word);
    if (!count || !bet) {
        return count ? bet.error() : count.error();
    }
    if (*bet < Money{}) {
        return Error{fmt::format("A bet cannot be less than $0, as {} is.", to_string(*bet))};
    }
    if (!before.empty() && *count <= before.back().count) {
        return Error{fmt::format("The counts must rise, but {} comes after {}.", *count,
                                 before.back().count)};
    }
    return BetRamp::Step{*count, *bet};
}

std::string ramp_text(const BetRamp& ramp, bool in_pairs) {
    std::string text;
    for (const auto& [count, bet] : ramp.steps) {
        std::string amount = to_string(bet).substr(1);
        std::erase(amount, ',');
        text += (text.empty() ? "" : ",") + (in_pairs ? fmt::format("{}:", count) : "") + amount;
    }
    return text;
}

}  // namespace

Money BetRamp::at(int count) const {
    return (std::ranges::upper_bound(steps.begin() + 1, steps.end(), count, {}, &Step::count) - 1)
        ->bet;
}

Money BetRamp::seated_at(int count) const {
    return std::max(at(count), least());
}

Money BetRamp::least() const {
    Money least = most();
    for (const Step& step : steps) {
        least = step.bet > Money{} ? std::min(least, step.bet) : least;
    }
    return least;
}

Money BetRamp::most() const {
    return std::ranges::max(steps, {}, &Step::bet).bet;
}

BetRamp usual_ramp() {
    return *parse_ramp("10,10,20,40,80");
}

std::string as_pairs(const BetRamp& ramp) {
    return ramp_text(ramp, true);
}

std::string to_string(const BetRamp& ramp) {
    // A list in which the bets fall can look like one with a thousand in it.
    const bool is_list = ramp.steps.front().count == 0 &&
                         ramp.steps.back().count == std::ssize(ramp.steps) - 1 &&
                         parse_ramp(ramp_text(ramp, false));
    return ramp_text(ramp, !is_list);
}

std::string counts_of_step(const BetRamp& bets, std::size_t step) {
    if (bets.steps.size() == 1) {
        return "any";
    }
    const std::string first = signed_count(bets.steps[step].count);
    if (step + 1 == bets.steps.size()) {
        return first + " and up";
    }
    const std::string last = signed_count(bets.steps[step + 1].count - 1);
    if (step == 0) {
        return "up to " + last;
    }
    return first == last ? first : fmt::format("{} to {}", first, last);
}

std::string in_words(const BetRamp& ramp) {
    BetRamp seated{.steps = {}};
    for (const BetRamp::Step& step : ramp.steps) {
        const Money bet = ramp.seated_at(step.count);
        if (seated.steps.empty() || seated.steps.back().bet != bet) {
            seated.steps.push_back({step.count, bet});
        }
    }
    std::string text = to_string(seated.steps[0].bet) +
                       (seated.steps.size() == 1 ? "" : " " + counts_of_step(seated, 0));
    for (std::size_t step = 1; step < seated.steps.size(); ++step) {
        text += fmt::format(", {} at {}", to_string(seated.steps[step].bet),
                            counts_of_step(seated, step));
    }
    return text;
}

Result<BetRamp> parse_ramp(std::string_view text) {
    const bool in_pairs = text.find(':') != std::string_view::npos;
    const std::string words = without_spaces_at_colons(text);
    RampSteps steps;
    for (const std::string_view word : split(words, ",; \t")) {
        const Result<BetRamp::Step> step = parse_step(word, steps, in_pairs);
        if (!step) {
            return step.error();
        }
        steps.push_back(*step);
    }
    if (steps.empty() || (!in_pairs && std::ssize(steps) > longest_list)) {
        return Error{fmt::format(
            "Give 1 to {} bets, as in 10,10,20,40,80, or counts and bets, as in -1:0,0:25,2:100.",
            longest_list)};
    }
    const BetRamp ramp{steps};
    if (ramp.most() == Money{}) {
        return Error{"At least one bet must be more than $0."};
    }
    return ramp;
}

Result<int> parse_ramp_count(std::string_view text) {
    constexpr std::string_view printed_minus = "−";
    std::string number(trim(text));
    if (number.starts_with(printed_minus)) {
        number.replace(0, printed_minus.size(), "-");
    } else if (number.starts_with('+') && !number.starts_with("+-")) {
        number.erase(0, 1);
    }
    const std::optional<int> count = parse_integer(number);
    if (!count || *count < -furthest_count || *count > furthest_count) {
        return Error{fmt::format("{} is not a count, such as -1 or 2.", quote(text))};
    }
    return *count;
}

}  // namespace arcade::blackjack
