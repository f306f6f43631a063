#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/core/result.hpp"

namespace arcade {

/// Play money in whole cents. Arithmetic stops at ten thousand million million dollars either
/// way instead of overflowing.
class Money {
public:
    constexpr Money() = default;

    [[nodiscard]] static constexpr Money from_cents(std::int64_t cents) {
        Money money;
        money.cents_ = std::clamp(cents, -ceiling, ceiling);
        return money;
    }
    [[nodiscard]] static constexpr Money dollars(int dollars) { return from_cents(dollars) * 100; }

    [[nodiscard]] constexpr std::int64_t cents() const { return cents_; }

    constexpr Money operator-() const { return from_cents(-cents_); }
    constexpr Money operator+(Money other) const { return from_cents(cents_ + other.cents_); }
    constexpr Money operator-(Money other) const { return from_cents(cents_ - other.cents_); }
    constexpr Money& operator+=(Money other) { return *this = *this + other; }
    constexpr Money& operator-=(Money other) { return *this = *this - other; }

    constexpr Money operator*(int factor) const {
        std::int64_t product = 0;
        if (__builtin_mul_overflow(cents_, std::int64_t{factor}, &product)) {
            return from_cents((cents_ < 0) == (factor < 0) ? ceiling : -ceiling);
        }
        return from_cents(product);
    }

    /// Drops any fraction of a cent.
    constexpr Money operator/(int divisor) const { return from_cents(cents_ / divisor); }

    constexpr auto operator<=>(const Money&) const = default;

private:
    static constexpr std::int64_t ceiling = 1'000'000'000'000'000'000;

    std::int64_t cents_ = 0;
};

/// The most that can be put in a pool or on a bet.
inline constexpr Money largest_amount = Money::dollars(1'000'000'000);
inline constexpr Money default_pool = Money::dollars(100);
inline constexpr Money default_bet = Money::dollars(10);

/// "$140", "$7.50", "$1,000", "-$5".
[[nodiscard]] std::string to_string(Money money);

/// The same with a sign on gains too: "+$40".
[[nodiscard]] std::string to_signed_string(Money money);

/// An amount as people type it: "20", "$20.50", "20,50", "1,000", "1 000", "1.000,50". A negative
/// one is returned, for the caller's rule to refuse; an ambiguous or too large one is an error.
[[nodiscard]] Result<Money> parse_money(std::string_view text);

/// An amount to start a game with, which must be more than nothing.
[[nodiscard]] Result<Money> parse_pool(std::string_view text);

/// Whether this much can be staked from the pool. A refusal says what the pool holds.
Status check_bet(Money bet, Money pool);

}  // namespace arcade
