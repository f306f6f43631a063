#include "engine/connect/game_text.hpp"

#include <fmt/format.h>

#include "engine/connect/notation.hpp"

namespace arcade::connect {

std::string move_sentence(const std::string& mover, const Board& board, Reader reader) {
    const Cell cell = board.last_cell().value();
    if (reader == Reader::person) {
        return fmt::format("{} played {}.", mover, cell_name(cell, board.shape()));
    }
    return fmt::format("{} played {}, {} high.", mover, cell.column.letter(),
                       height_of(cell, board.shape()));
}

std::string result_sentence(const std::optional<std::string>& winner) {
    return winner ? *winner + " wins!" : "It's a tie!";
}

std::string resignation_sentence(const std::string& loser) {
    return loser + " resigned.";
}

std::string time_out_sentence(const std::string& loser) {
    return loser + " ran out of time.";
}

std::string swap_sentence(const std::string& taker) {
    return taker == "You" ? "You take over the first disc, and are now the opener."
                          : taker + " takes over the first disc, and is now the opener.";
}

std::string why_no_swap(bool has_swap_rule) {
    return has_swap_rule ? "Only the second player can swap, in place of their first move."
                         : "This game is played without the swap rule.";
}

}  // namespace arcade::connect
