#pragma once

#include <optional>
#include <string>

#include "engine/connect/board.hpp"

namespace arcade::connect {

// The sentences of a game, at one keyboard or on a host.

/// A person reads "d2", as in every other sentence. Scripts were promised "D, 2 high".
enum class Reader { person, script };

/// Of the board's last move: "ada played d2."
[[nodiscard]] std::string move_sentence(const std::string& mover, const Board& board,
                                        Reader reader);
/// "ada wins!", or without a winner "It's a tie!"
[[nodiscard]] std::string result_sentence(const std::optional<std::string>& winner);
/// "bo resigned."
[[nodiscard]] std::string resignation_sentence(const std::string& loser);
/// "bo ran out of time."
[[nodiscard]] std::string time_out_sentence(const std::string& loser);
/// "bo takes over the first disc, and is now the opener."
[[nodiscard]] std::string swap_sentence(const std::string& taker);
/// Why a swap is refused, with the swap rule or without it.
[[nodiscard]] std::string why_no_swap(bool has_swap_rule);

/// For a form, and for the start of a game.
inline constexpr const char* swap_rule_sentence =
    "After the first disc, the other player may take it over and become the opener.";
/// It ends a headline.
inline constexpr const char* after_a_swap = ", with a swap";

}  // namespace arcade::connect
