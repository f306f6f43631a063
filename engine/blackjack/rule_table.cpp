#include "engine/blackjack/rule_table.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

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
            if (text == names.word || (!text.empty() && text == names.saved)) {
                rules.*member = value;
                return {};
            }
        }
        return Error{fmt::format("takes {}, not {}.", fmt::join(words, " or "), quote(text))};
    };
    return {fmt::to_string(fmt::join(words, "|")), words, get, set};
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

}  // namespace

const std::vector<Rule>& rule_table() {
    static const std::vector<Rule> table{
        {"decks", "--decks", "Decks", "Decks in the shoe, from 1 to 8",
         number(&Rules::decks, 1, most_decks, [](int decks) { return counted(decks, "deck"); })},
        {"hit-soft-17", "--soft17", "Dealer on soft 17",
         "What the dealer does on a 17 that counts an ace as 11",
         one_of(&Rules::hit_soft_17, {{false, {"stand", "dealer stands on soft 17", "no"}},
                                      {true, {"hit", "dealer hits soft 17", "yes"}}})},
        {"pays", "--pays", "Blackjack pays", "What an ace and a ten win as the first two cards",
         one_of(&Rules::pays,
                {{three_to_two, {"3:2", "pays 3:2"}}, {six_to_five, {"6:5", "pays 6:5"}}})},
        {"hands", "--hands", "Most hands", "The most hands that splitting can make, from 2 to 4",
         number(&Rules::hands, fewest_hands, most_hands,
                [](int hands) {
                    return hands == most_hands ? "" : fmt::format("split to {} hands", hands);
                })},
        {"resplit-aces", "--resplit-aces", "Resplit aces", "Split aces may be split again",
         flag(&Rules::resplit_aces, "resplit aces")},
        {"double-after-split", "--no-double-after-split", "Double splits",
         "A split hand may be doubled", flag(&Rules::double_after_split, "no double after split")},
        {"surrender", "--surrender", "Late surrender",
         "The first two cards may be given up for half the bet",
         flag(&Rules::surrender, "late surrender")}};
    return table;
}

std::string describe(const Rules& rules, std::string_view separator) {
    std::vector<std::string> phrases;
    for (const Rule& rule : rule_table()) {
        phrases.push_back(rule.type.get(rules).phrase);
    }
    std::erase(phrases, "");
    return fmt::to_string(fmt::join(phrases, separator));
}

Fields encode_rules(const Rules& rules) {
    Fields fields;
    for (const Rule& rule : rule_table()) {
        const Rule::Value value = rule.type.get(rules);
        fields.emplace(rule.key, value.saved.empty() ? value.word : value.saved);
    }
    return fields;
}

Result<Rules> decode_rules(const Fields& fields) {
    Rules rules;
    for (const auto& [key, text] : fields) {
        const auto rule = std::ranges::find(rule_table(), key, &Rule::key);
        if (rule == rule_table().end()) {
            return Error{fmt::format("{} is not a rule that this version knows.", quote(key))};
        }
        if (const Status set = rule->type.set(rules, text); !set) {
            return Error{fmt::format("The rule {} {}", key, set.error().message)};
        }
    }
    return rules;
}

}  // namespace arcade::blackjack
