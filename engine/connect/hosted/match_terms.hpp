#pragma once

#include <string>
#include <string_view>

#include "engine/hosted/terms.hpp"

namespace arcade::connect {

/// Rated, four in a row on 7x6, with three days for a move.
[[nodiscard]] hosted::Terms usual_terms();

/// Refuses terms that cannot be played, or that would not be fair in a rated match.
Status check_terms(const hosted::Terms& terms);

/// The nearest terms that pass, to ones that an earlier release allowed.
[[nodiscard]] hosted::Terms made_fair(hosted::Terms terms);

/// A challenge to that guest on the terms that were typed, in any order: "5+3 friendly first swap
/// 8x8".
[[nodiscard]] Result<hosted::Proposal> parse_proposal(std::string opponent, std::string_view terms);

}  // namespace arcade::connect
