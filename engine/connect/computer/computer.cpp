#include "engine/connect/computer/computer.hpp"

#include "engine/connect/computer/estimates.hpp"
#include "engine/connect/computer/large_board.hpp"
#include "engine/connect/computer/style.hpp"
#include "engine/connect/computer/swap_rule.hpp"

namespace arcade::connect {

std::optional<Choice> Computer::choose(const Board& board, Level level, Seed game_seed,
                                       const std::stop_token& stop) {
    Random random(derive(game_seed, board.move_count()));
    if (level == Level::perfect && has_estimates(board.shape())) {
        return large_board_move(board, oracle_, random, stop);
    }
    if (uses_solver(level, board) && oracle_.reach(board) > 0) {
        std::optional<Column> column;
        oracle_.in_one_turn(
            [&] {
                oracle_.forget();
                column = oracle_.testing_move(board, oracle_.reach(board), random, stop);
            },
            stop);
        if (column) {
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

std::optional<Choice> Computer::choose_before_swap(const Board& board, Level level, Seed game_seed,
                                                   const std::stop_token& stop) {
    const Shape shape = board.shape();
    if (board.move_count() == 0) {
        Random random(derive(game_seed, 0));
        const std::optional<Column> column = even_first_disc(shape, oracle_, random, stop);
        return column ? std::optional(Choice{*column, can_play_perfectly(shape)}) : std::nullopt;
    }
    if (board.move_count() == 1 && first_disc_worth(shape, board.moves()[0], oracle_, stop) > 0) {
        return Choice{.exact = can_play_perfectly(shape), .swaps = true};
    }
    return choose(board, level, game_seed, stop);
}

}  // namespace arcade::connect
