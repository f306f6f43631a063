#include "engine/connect/computer/computer.hpp"

#include "engine/connect/computer/style.hpp"

namespace arcade::connect {

std::optional<Choice> Computer::choose(const Board& board, Level level, Seed game_seed,
                                       const std::stop_token& stop) {
    Random random(derive(game_seed, board.move_count()));
    if (uses_solver(level, board)) {
        if (const std::optional<Column> column = oracle_.testing_move(board, random, stop)) {
            return Choice{*column, true};
        }
    }
    const std::optional<SearchResult> seen =
        look_ahead(board, search_settings(level, random), random, stop);
    if (!seen) {
        return std::nullopt;
    }
    return Choice{seen->best, seen->forced == Forecast::win_in(1)};
}

}  // namespace arcade::connect
