#include "engine/blackjack/rules.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

std::string_view obstacle_to_hitting(const Rules& rules, const Turn& turn) {
    if (turn.split_ace() && !rules.hit_split_aces) {
        return "Split aces get one card each.";
    }
    return turn.total.best() >= best_total ? "A hand stands on 21." : "";
}

std::string_view obstacle_to_doubling(const Rules& rules, const Turn& turn) {
    if (turn.cards != 2) {
        return "Only two cards can be doubled.";
    }
    if (const std::string_view no_card = obstacle_to_hitting(rules, turn); !no_card.empty()) {
        return no_card;
    }
    if (turn.hands > 1 && !rules.double_after_split) {
        return "No doubling after a split here.";
    }
    const int total = turn.total.best();
    if (rules.doubling == Doubling::nine_to_eleven && (total < 9 || total > 11)) {
        return "Only hard 9 to 11 can be doubled here.";
    }
    if (rules.doubling == Doubling::ten_or_eleven && (total < 10 || total > 11)) {
        return "Only hard 10 or 11 can be doubled here.";
    }
    return turn.spare_bets < 1 ? "You have too few chips to double." : "";
}

std::string_view obstacle_to_splitting(const Rules& rules, const Turn& turn) {
    if (!turn.pair()) {
        return "Only two cards of equal value split.";
    }
    if (turn.hands >= rules.hands) {
        return "This table allows no more hands.";
    }
    if (turn.split_ace() && !rules.resplit_aces) {
        return "Aces are split only once here.";
    }
    return turn.spare_bets < 1 ? "You have too few chips to split." : "";
}

std::string_view obstacle_to_surrender(const Rules& rules, const Turn& turn) {
    if (!rules.surrender) {
        return "This table has no surrender.";
    }
    return turn.hands > 1 || turn.cards > 2 ? "Surrender must be your first move."
                                            : obstacle_to_hitting(rules, turn);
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

Status check_bet(const Rules& rules, Money bet, Money chips) {
    if (bet > Money{} && bet < rules.min_bet) {
        return Error{fmt::format("The least bet at this table is {}.", to_string(rules.min_bet))};
    }
    if (rules.max_bet > Money{} && bet > rules.max_bet) {
        return Error{fmt::format("The most you can bet here is {}.", to_string(rules.max_bet))};
    }
    return arcade::check_bet(bet, chips);
}

Money nearest_bet(const Rules& rules, Money bet, Money chips) {
    const Money most = rules.max_bet > Money{} ? rules.max_bet : largest_amount;
    return std::min({std::max(bet, rules.min_bet), most, chips});
}

Status check_buy_in(const Rules& rules, Money pool) {
    if (rules.max_bet > Money{} && rules.min_bet > rules.max_bet) {
        return Error{fmt::format("The least bet, {}, is above the most, {}.",
                                 to_string(rules.min_bet), to_string(rules.max_bet))};
    }
    if (pool < rules.min_bet) {
        return Error{fmt::format("A buy-in of {} is less than the table's least bet, {}.",
                                 to_string(pool), to_string(rules.min_bet))};
    }
    return {};
}

std::string_view obstacle(const Rules& rules, const Turn& turn, Action action) {
    switch (action) {
        case Action::hit:
            return obstacle_to_hitting(rules, turn);
        case Action::double_down:
            return obstacle_to_doubling(rules, turn);
        case Action::split:
            return obstacle_to_splitting(rules, turn);
        case Action::surrender:
            return obstacle_to_surrender(rules, turn);
        case Action::stand:
            break;
    }
    return "";
}

bool has_choice(const Rules& rules, const Turn& turn) {
    return allows(rules, turn, Action::hit) || allows(rules, turn, Action::split);
}

}  // namespace arcade::blackjack
