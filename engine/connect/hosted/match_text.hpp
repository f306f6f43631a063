#pragma once

#include <string>

#include "engine/connect/game_text.hpp"
#include "engine/connect/hosted/match.hpp"

// A match's sentences, for both front ends.

namespace arcade::connect {

inline constexpr const char* clocks_run_again = "The clocks are running again.";

/// "Connect Four", "Connect 5 on 9x8".
[[nodiscard]] std::string board_name(Shape shape);

/// What the move did, given the match just after it: "ada played d1." Empty if the result
/// says it all.
[[nodiscard]] std::string describe(const MatchMove& move, const Match& after,
                                   Reader reader = Reader::person);

/// "ada wins!", "It's a tie!" or "The match is aborted."
[[nodiscard]] std::string verdict(const Match& match, const MatchResult& result);
/// "bo resigned." Empty for a game that ended on the board.
[[nodiscard]] std::string cause_of(const Match& match, const MatchResult& result);

/// For the history of that player: "Beat bo in 7 moves", "Your move against bo".
[[nodiscard]] std::string headline(const Match& match, const std::string& player);

}  // namespace arcade::connect
