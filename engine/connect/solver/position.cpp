#include "engine/connect/solver/position.hpp"

#include <string>

#include "engine/connect/solver/threats.hpp"

namespace arcade::connect::solver {

Result<Position> Position::from(Size size, std::span<const int> columns) {
    if (!fits(size)) {
        return Error{"The solver takes boards where (rows + 1) x columns is at most 128."};
    }
    Position position(size);
    for (const int column : columns) {
        if (!position.can_play(column)) {
            return Error{"Move " + std::to_string(position.moves_played() + 1) +
                         " is in a column that is full or off the board."};
        }
        if (position.wins_at_once(column)) {
            return Error{"The game is over after move " +
                         std::to_string(position.moves_played() + 1) + "."};
        }
        position.play(column);
    }
    return position;
}

bool Position::wins_at_once(int column) const {
    return (landing(column) & threats_of(shape_, own_, filled_)) != 0;
}

bool Position::can_win_at_once() const {
    return (playable_cells(shape_, filled_) & threats_of(shape_, own_, filled_)) != 0;
}

bool Position::has_safe_move() const {
    return can_win_at_once() ||
           safe_moves(shape_, filled_, threats_of(shape_, own_ ^ filled_, filled_)) != 0;
}

bool Position::is_safe(int column) const {
    const WideCells threats = threats_of(shape_, own_ ^ filled_, filled_);
    return wins_at_once(column) || (landing(column) & safe_moves(shape_, filled_, threats)) != 0;
}

void Position::play(int column) {
    own_ ^= filled_;
    filled_ |= landing(column);
}

Position Position::after(int column) const {
    Position next = *this;
    next.play(column);
    return next;
}

WideCells Position::key() const {
    return key_of(shape_, own_, filled_);
}

WideCells Position::landing(int column) const {
    if (column < 0 || column >= shape_.columns) {
        return 0;
    }
    return playable_cells(shape_, filled_) & shape_.column(column);
}

}  // namespace arcade::connect::solver
