#pragma once

#include <span>
#include <vector>

#include "engine/blackjack/coach/endings.hpp"

namespace arcade::blackjack {

/// Hands that stand. The first leaves this shoe and has this total, and each of the others has one
/// more ace and one more point, up to 21. Together they cost little more than one.
struct HandRun {
    Composition shoe;
    int total = 0;
    int length = 1;

    /// What one of the hands leaves.
    [[nodiscard]] Composition shoe_at(int index) const {
        Composition left = shoe;
        left.add(1, -index);
        return left;
    }
};

/// The widest that may be used, where the processor has them. All give the very same numbers.
enum class Vectors { basic, avx2, avx512 };

/// How far each hand of each run falls short of a certain win: twice the chance that the dealer
/// stands on more, and once that of a tie. Most of the coach's time goes into this.
[[nodiscard]] std::vector<double> shortfalls(const Endings& endings, std::span<const HandRun> runs,
                                             Vectors vectors = Vectors::avx512);

}  // namespace arcade::blackjack
