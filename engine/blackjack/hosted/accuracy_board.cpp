#include "engine/blackjack/hosted/accuracy_board.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/blackjack/hosted/shared_rounds.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

/// A rank keeps the decisions in its digits below this, and the accuracy above.
constexpr std::int64_t decisions_limit = 1'000'000'000;

}  // namespace

std::optional<std::int64_t> accuracy_rank(const Tallies& sums) {
    const auto [judged, right] = ranked_score(sums);
    if (judged < decisions_for_a_place) {
        return std::nullopt;
    }
    return 1000 * right / judged * decisions_limit + std::min(judged, decisions_limit - 1);
}

std::string describe_accuracy_rank(std::int64_t rank) {
    const std::int64_t tenths = rank / decisions_limit;
    return fmt::format("{}.{}% of {}", tenths / 10, tenths % 10,
                       with_commas(rank % decisions_limit));
}

}  // namespace arcade::blackjack
