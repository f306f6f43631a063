#include "engine/blackjack/all_rules.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <optional>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/decimal.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

template <class T>
Rule::Type one_of(T Rules::* member, const std::vector<std::pair<T, Rule::Value>>& values) {
    std::vector<std::string> words(values.size());
    std::ranges::transform(values, words.begin(), [](const auto& one) { return one.second.word; });
    const auto get = [=](const Rules& rules) {
        return std::ranges::find(values, rules.*member, &std::pair<T, Rule::Value>::first)->second;
    };
    const auto set = [=](Rules& rules, std::string_view text) -> Status {
        for (const auto& [value, names] : values) {
            if (text == names.word ||
                (!text.empty() && (text == names.saved || text == names.alias))) {
                rules.*member = value;
                return {};
            }
        }
        return Error{fmt::format("takes {}, not {}.", fmt::join(words, " or "), quote(text))};
    };
    std::vector<std::string> aliases;
    for (const auto& [value, names] : values) {
        aliases.insert(aliases.end(), names.alias.empty() ? 0 : 1, names.alias);
    }
    return {fmt::to_string(fmt::join(words, "|")), words, get, set, aliases};
}

/// The phrase is for the value that is not the default.
Rule::Type flag(bool Rules::* member, const std::string& phrase) {
    const bool usual = Rules{}.*member;
    Rule::Type type = one_of(
        member, {{false, {"no", usual ? phrase : ""}}, {true, {"yes", usual ? "" : phrase}}});
    type.placeholder.clear();
    return type;
}

Rule::Type number(int Rules::* member, int least, int most, std::string (*phrase)(int)) {
    std::vector<std::string> steps;
    for (int value = least; value <= most; ++value) {
        steps.push_back(std::to_string(value));
    }
    const auto get = [=](const Rules& rules) {
        return Rule::Value{std::to_string(rules.*member), phrase(rules.*member)};
    };
    const auto set = [=](Rules& rules, std::string_view text) -> Status {
        const std::optional<int> value = parse_integer(trim(text));
        if (!value || *value < least || *value > most) {
            return Error{fmt::format("takes a whole number from {} to {}, not {}.", least, most,
                                     quote(text))};
        }
        rules.*member = *value;
        return {};
    };
    return {"N", steps, get, set};
}

std::optional<double> parse_small_decimal(std::string_view text) {
    const std::optional<double> number = parse_decimal(text, std::chars_format::fixed);
    return number && *number >= 0 && *number <= 1000 ? number : std::nullopt;
}

/// "75", "75%", "0.75" and "4.5/6" are all 75.
std::optional<double> parse_share(std::string_view text) {
    if (const std::size_t slash = text.find('/'); slash != std::string_view::npos) {
        const std::optional<double> part = parse_small_decimal(text.substr(0, slash));
        const std::optional<double> whole = parse_small_decimal(text.substr(slash + 1));
        return part && whole && *whole >= 1 ? std::optional(100 * *part / *whole) : std::nullopt;
    }
    const bool has_sign = text.ends_with('%');
    const std::optional<double> number =
        parse_small_decimal(text.substr(0, text.size() - (has_sign ? 1 : 0)));
    if (number && !has_sign && text.find('.') != std::string_view::npos && *number < 10) {
        // 4.5 may be decks, of which the number is not known here.
        return *number < 1 ? std::optional(100 * *number) : std::nullopt;
    }
    return number;
}

/// The form steps it by five.
Rule::Type percentage(int Rules::* member, std::string (*phrase)(int)) {
    Rule::Type type = number(member, 0, 100, phrase);
    type.placeholder = "PERCENT";
    std::erase_if(type.steps, [](const std::string& step) { return std::stoi(step) % 5 != 0; });
    type.set = [set = type.set](Rules& rules, std::string_view text) -> Status {
        const std::optional<double> share = parse_share(trim(text));
        if (!share || *share > 100) {
            return set(rules, text);
        }
        // Lists of casinos give the decks that are cut off, and no table deals so few.
        if (*share < 40 && text.find('/') != std::string_view::npos) {
            return Error{fmt::format(
                "takes the decks that are dealt, and {} looks like those that are cut off.",
                quote(text))};
        }
        return set(rules, std::to_string(std::lround(*share)));
    };
    return type;
}

Rule::Type limit(Money Rules::* member, std::vector<std::string> steps, std::string_view phrase) {
    const auto get = [=](const Rules& rules) {
        const std::string amount = to_string(rules.*member);
        return rules.*member == Money{} ? Rule::Value{"none"}
                                        : Rule::Value{amount, fmt::format("{} {}", phrase, amount)};
    };
    const auto set = [=](Rules& rules, std::string_view text) -> Status {
        const Result<Money> amount = lower_case(text) == "none" ? Money{} : parse_money(text);
        if (!amount) {
            return Error{"takes an amount, or none. " + amount.error().message};
        }
        if (*amount < Money{}) {
            return Error{"cannot be negative."};
        }
        rules.*member = *amount;
        return {};
    };
    return {"AMOUNT", std::move(steps), get, set};
}

std::string hands_phrase(int hands) {
    return hands == most_hands ? "" : fmt::format("split to {} hands", hands);
}

std::string penetration_phrase(int percent) {
    if (percent == 0) {
        return "shuffled every round";
    }
    return percent == Rules{}.penetration ? "" : fmt::format("{}% dealt", percent);
}

}  // namespace

const std::vector<Rule>& all_rules() {
    static const std::vector<Rule> all{
        {"decks", "--decks", "Decks", "Decks in the shoe, from 1 to 8",
         number(&Rules::decks, 1, most_decks, [](int decks) { return counted(decks, "deck"); })},
        {"hit-soft-17", "--soft17", "Dealer on soft 17",
         "What the dealer does on a 17 that counts an ace as 11",
         one_of(&Rules::hit_soft_17, {{false, {"stand", "dealer stands on soft 17", "no"}},
                                      {true, {"hit", "dealer hits soft 17", "yes"}}})},
        {"pays", "--pays", "Blackjack pays", "What an ace and a ten win as the first two cards",
         one_of(&Rules::pays, {{three_to_two, {"3:2", "pays 3:2", "", "3/2"}},
                               {six_to_five, {"6:5", "pays 6:5", "", "6/5"}},
                               {even_money, {"1:1", "pays 1:1", "", "1/1"}}})},
        {"double", "--double", "Double on", "The hard totals that may be doubled, or any two cards",
         one_of(&Rules::doubling, {{Doubling::any, {"any"}},
                                   {Doubling::nine_to_eleven, {"9-11", "double on 9-11"}},
                                   {Doubling::ten_or_eleven, {"10-11", "double on 10-11"}}})},
        {"hands", "--hands", "Most hands", "The most hands that splitting can make, from 2 to 4",
         number(&Rules::hands, fewest_hands, most_hands, hands_phrase)},
        {"resplit-aces", "", "Resplit aces", "Split aces may be split again",
         flag(&Rules::resplit_aces, "resplit aces")},
        {"hit-split-aces", "", "Hit split aces", "Split aces are played like other split hands",
         flag(&Rules::hit_split_aces, "hit split aces")},
        {"double-after-split", "", "Double splits", "A split hand may be doubled",
         flag(&Rules::double_after_split, "no double after split")},
        {"surrender", "", "Late surrender", "The first two cards may be given up for half the bet",
         flag(&Rules::surrender, "late surrender")},
        {"hole-card", "", "Hole card", "The dealer peeks for blackjack before you add to your bet",
         flag(&Rules::hole_card, "no hole card")},
        {"penetration", "--penetration", "Penetration %",
         "How much of the shoe is dealt before a shuffle; 0 shuffles before every round",
         percentage(&Rules::penetration, penetration_phrase), Rule::Scope::shoe},
        {"min-bet", "--min-bet", "Least bet", "The least opening bet",
         limit(&Rules::min_bet, {"none", "$5", "$10", "$15", "$25", "$50", "$100"}, "bets from"),
         Rule::Scope::table},
        {"max-bet", "--max-bet", "Greatest bet", "The greatest opening bet",
         limit(&Rules::max_bet, {"none", "$100", "$200", "$500", "$1,000", "$5,000"}, "bets up to"),
         Rule::Scope::table}};
    return all;
}

std::span<const Preset> presets() {
    static constexpr std::array<Preset, 6> all{
        {{"strip", "Vegas Strip", {.resplit_aces = true, .surrender = true}},
         {"six-five", "Strip 6:5", {.hit_soft_17 = true, .pays = six_to_five}},
         {"downtown", "Downtown Vegas", {.decks = 2, .hit_soft_17 = true}},
         {"atlantic-city", "Atlantic City", {.decks = 8, .surrender = true}},
         {"european",
          "European",
          {.hands = 2, .doubling = Doubling::nine_to_eleven, .hole_card = false}},
         {"single-deck",
          "Single deck",
          {.decks = 1, .hit_soft_17 = true, .double_after_split = false}}}};
    return all;
}

Result<Rules> preset_rules(std::string_view name) {
    std::vector<std::string_view> names;
    for (const Preset& preset : presets()) {
        if (lower_case(name) == preset.name) {
            return preset.rules;
        }
        names.push_back(preset.name);
    }
    return Error{fmt::format("The presets are {}.", fmt::join(names, ", "))};
}

std::string describe(const Rules& rules, std::string_view separator) {
    std::vector<std::string> phrases;
    for (const Rule& rule : all_rules()) {
        phrases.push_back(rule.type.get(rules).phrase);
    }
    std::erase(phrases, "");
    return fmt::to_string(fmt::join(phrases, separator));
}

Fields encode_rules(const Rules& rules) {
    Fields fields;
    for (const Rule& rule : all_rules()) {
        const Rule::Value value = rule.type.get(rules);
        fields.emplace(rule.key, value.saved.empty() ? value.word : value.saved);
    }
    return fields;
}

Result<Rules> decode_rules(const Fields& fields) {
    Rules rules;
    for (const auto& [key, text] : fields) {
        const auto rule = std::ranges::find(all_rules(), key, &Rule::key);
        if (rule == all_rules().end()) {
            return Error{fmt::format("{} is not a rule that this version knows.", quote(key))};
        }
        if (const Status set = rule->type.set(rules, text); !set) {
            return Error{fmt::format("The rule {} {}", key, set.error().message)};
        }
    }
    return rules;
}

}  // namespace arcade::blackjack
