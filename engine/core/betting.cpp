#include "engine/core/betting.hpp"

#include "engine/core/text.hpp"

namespace arcade {
namespace {

Money amount_in(const Tallies& tallies, std::string_view name) {
    return Money::from_cents(lookup(tallies, name));
}

}  // namespace

Takings Takings::in(const Tallies& sums) {
    return {amount_in(sums, "staked"), amount_in(sums, "won"), amount_in(sums, "expected")};
}

Tallies Takings::sums() const {
    return {{"staked", staked.cents()}, {"won", won.cents()}, {"expected", expected.cents()}};
}

Tallies peaks_of(Money best_pool) {
    return {{"pool", best_pool.cents()}};
}

Money best_pool_in(const Tallies& peaks) {
    return amount_in(peaks, "pool");
}

Fields encode_pool(Money pool) {
    return {{"pool", std::to_string(pool.cents())}};
}

Result<Money> decode_pool(const Fields& options) {
    const std::string cents = lookup(options, "pool");
    const Money pool = Money::from_cents(parse_integer<std::int64_t>(cents).value_or(0));
    if (pool <= Money{} || pool > largest_amount) {
        return Error{quote(cents) + " is not a pool."};
    }
    return pool;
}

}  // namespace arcade
