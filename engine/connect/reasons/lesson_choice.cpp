#include "engine/connect/reasons/lesson_choice.hpp"

namespace arcade::connect {
namespace {

constexpr int centre_moves = 2;
constexpr int opening_moves = 8;

/// Each side has its own way to be left with the safe moves, whoever was left with them here.
std::string_view lesson_on_safe_moves(const Board& board) {
    return board.to_move() == Side::o ? "odd-even" : "following-up";
}

}  // namespace

std::string_view lesson_on_plans(const Board& board) {
    if (board.move_count() < opening_moves) {
        return board.move_count() < centre_moves ? "centre" : "opening";
    }
    return lesson_on_safe_moves(board);
}

std::string_view lesson_on_ending(const Board& board, const Ending& ending) {
    if (ending.kind == Ending::Kind::zugzwang) {
        return lesson_on_safe_moves(board);
    }
    return ending.kind == Ending::Kind::stacked_threats ? "stacked-threats" : "forcing-moves";
}

}  // namespace arcade::connect
