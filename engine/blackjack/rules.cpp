#include "engine/blackjack/rules.hpp"

#include <utility>

#include <fmt/core.h>

#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

constexpr std::array<std::pair<std::string_view, int Rules::*>, 2> saved_numbers{
    {{"decks", &Rules::decks}, {"hands", &Rules::hands}}};

constexpr std::array<std::pair<std::string_view, bool Rules::*>, 4> saved_switches{
    {{"hit-soft-17", &Rules::hit_soft_17},
     {"resplit-aces", &Rules::resplit_aces},
     {"double-after-split", &Rules::double_after_split},
     {"surrender", &Rules::surrender}}};

Error unreadable_rule(const Fields& fields, std::string_view name) {
    return {fmt::format("{} is not a choice for {}.", quote(lookup(fields, name)), name)};
}

}  // namespace

std::string_view name_of(Action action) {
    constexpr std::array<std::string_view, all_actions.size()> names = {"hit", "stand", "double",
                                                                        "split", "surrender"};
    return names[static_cast<int>(action)];
}

Result<Action> parse_action(std::string_view text) {
    const std::string_view word = trim(text);
    for (const Action action : all_actions) {
        if (lower_case(word) == name_of(action) ||
            upper_case(word) == std::string(1, letter_of(action))) {
            return action;
        }
    }
    return Error{fmt::format("{} is not an action. Type H, S, D, P or R.", quote(word))};
}

std::string to_string(Payout payout) {
    return fmt::format("{}:{}", payout.to, payout.per);
}

Result<Payout> parse_payout(std::string_view text) {
    for (const Payout payout : {three_to_two, six_to_five}) {
        if (trim(text) == to_string(payout)) {
            return payout;
        }
    }
    return Error{fmt::format("A blackjack pays 3:2 or 6:5, not {}.", quote(trim(text)))};
}

Status check(const Rules& rules) {
    if (rules.decks < 1 || rules.decks > most_decks) {
        return Error{fmt::format("A shoe holds 1 to {} decks, not {}.", most_decks, rules.decks)};
    }
    if (rules.hands < fewest_hands || rules.hands > most_hands) {
        return Error{fmt::format("The split limit is {} to {} hands, not {}.", fewest_hands,
                                 most_hands, rules.hands)};
    }
    if (const Result<Payout> pays = parse_payout(to_string(rules.pays)); !pays) {
        return pays.error();
    }
    return {};
}

std::string describe(const Rules& rules, std::string_view separator) {
    std::string text = counted(rules.decks, "deck");
    const auto add_if = [&](bool applies, std::string_view clause) {
        if (applies) {
            text.append(separator).append(clause);
        }
    };
    add_if(rules.hit_soft_17, "dealer hits soft 17");
    add_if(!rules.hit_soft_17, "dealer stands on soft 17");
    add_if(true, "pays " + to_string(rules.pays));
    add_if(rules.hands != most_hands, fmt::format("split to {} hands", rules.hands));
    add_if(rules.resplit_aces, "resplit aces");
    add_if(!rules.double_after_split, "no double after split");
    add_if(rules.surrender, "late surrender");
    return text;
}

Fields encode_rules(const Rules& rules) {
    Fields fields{{"pays", to_string(rules.pays)}};
    for (const auto& [name, member] : saved_numbers) {
        fields.emplace(name, std::to_string(rules.*member));
    }
    for (const auto& [name, member] : saved_switches) {
        fields.emplace(name, rules.*member ? "yes" : "no");
    }
    return fields;
}

Result<Rules> decode_rules(const Fields& fields) {
    const Result<Payout> pays = parse_payout(lookup(fields, "pays"));
    if (!pays) {
        return pays.error();
    }
    Rules rules{.pays = *pays};
    for (const auto& [name, member] : saved_numbers) {
        const auto number = parse_integer(lookup(fields, name));
        if (!number) {
            return unreadable_rule(fields, name);
        }
        rules.*member = *number;
    }
    for (const auto& [name, member] : saved_switches) {
        const std::string answer = lookup(fields, name);
        if (answer != "yes" && answer != "no") {
            return unreadable_rule(fields, name);
        }
        rules.*member = answer == "yes";
    }
    if (const Status allowed = check(rules); !allowed) {
        return allowed.error();
    }
    return rules;
}

}  // namespace arcade::blackjack
