#include "engine/connect/computer/habit.hpp"

namespace arcade::connect {

int Habit::bonus(const Board& board, Column column) const {
    const int row = board.landing(column).value().row;
    switch (kind) {
        case Kind::copying:
            return board.move_count() > 0 && board.moves().back() == column ? strength : 0;
        case Kind::spreading:
            return strength * (row + 1) / board.shape().rows;
        case Kind::climbing:
            return strength * (board.shape().rows - row) / board.shape().rows;
        case Kind::none:
            break;
    }
    return 0;
}

}  // namespace arcade::connect
