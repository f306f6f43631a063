#pragma once

#include "engine/core/money.hpp"
#include "engine/core/record.hpp"

// What the games with bets save in the same way. The names in the records are known only here.

namespace arcade {

/// The money side of a game or of many, as Summary::sums holds it.
struct Takings {
    Money staked;
    /// Net of the stakes.
    Money won;
    /// What the bets would win on average.
    Money expected;

    [[nodiscard]] static Takings in(const Tallies& sums);
    [[nodiscard]] Tallies sums() const;
};

/// For Summary::peaks, and back.
[[nodiscard]] Tallies peaks_of(Money best_pool);
[[nodiscard]] Money best_pool_in(const Tallies& peaks);

/// The pool that a game starts with, as one of its options.
[[nodiscard]] Fields encode_pool(Money pool);
[[nodiscard]] Result<Money> decode_pool(const Fields& options);

}  // namespace arcade
