#include "engine/connect/computer/computer.hpp"

#include "engine/connect/computer/style.hpp"

namespace arcade::connect {

bool can_play_perfectly(Shape shape) {
    return shape == Shape{};
}

std::optional<Choice> Computer::choose(const Board& board, Level level, Seed game_seed,
                                       std::stop_token stop) {
    Random random(derive(game_seed, board.move_count()));
    for (const Column column : board.open_columns()) {
        if (board.wins_with(board.to_move(), column)) {
            return Choice{column, true};
        }
    }
    const auto column = look_ahead(board, attention_of(level, random), random, stop);
    return column ? std::optional(Choice{*column}) : std::nullopt;
}

}  // namespace arcade::connect
