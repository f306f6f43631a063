// What a pool may start with, and what may be bet from it.

#include <fmt/format.h>

#include "engine/core/money.hpp"

namespace arcade {

Result<Money> parse_pool(std::string_view text) {
    auto pool = parse_money(text);
    if (pool && *pool <= Money{}) {
        return Error{"The pool must be more than $0."};
    }
    return pool;
}

Status check_bet(Money bet, Money pool) {
    if (bet < Money{}) {
        return Error{fmt::format("A bet cannot be negative. You have {}.", to_string(pool))};
    }
    if (bet == Money{}) {
        return Error{fmt::format("A bet must be more than $0. You have {}.", to_string(pool))};
    }
    if (bet > pool) {
        return Error{
            fmt::format("You cannot bet {}. You have {}.", to_string(bet), to_string(pool))};
    }
    if (bet > largest_amount) {
        return Error{fmt::format("A bet is at most {}.", to_string(largest_amount))};
    }
    return {};
}

}  // namespace arcade
