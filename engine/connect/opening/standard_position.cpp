#include "engine/connect/opening/standard_position.hpp"

#include "engine/connect/solver/threats.hpp"

namespace arcade::connect {
namespace {

using solver::first_of;
using solver::without_first;

/// Whether the side to move, which cannot win at once, loses to that many moves or fewer.
bool loses_within(StandardPosition position, int moves) {
    for (Cells replies = position.safe_moves(); replies != 0; replies = without_first(replies)) {
        const StandardPosition next = position.after(first_of(replies));
        Cells tries = moves > 1 ? next.safe_moves() : 0;
        while (tries != 0 && !loses_within(next.after(first_of(tries)), moves - 1)) {
            tries = without_first(tries);
        }
        if (tries == 0) {
            return false;
        }
    }
    return !position.is_full();
}

}  // namespace

StandardPosition StandardPosition::of(const Board& board) {
    StandardPosition position;
    for (const Column column : board.moves()) {
        position = position.after(position.landing(column));
    }
    return position;
}

Cells StandardPosition::playable() const {
    return solver::playable_cells(shape, filled);
}

Cells StandardPosition::threats() const {
    return solver::threats_of(shape, own, filled);
}

Cells StandardPosition::safe_moves() const {
    return solver::safe_moves(shape, filled, solver::threats_of(shape, own ^ filled, filled));
}

Cells StandardPosition::key() const {
    return solver::key_of(shape, own, filled);
}

Cells wins_within(StandardPosition position, int moves) {
    Cells wins = position.threats() & position.playable();
    if (wins != 0 || moves < 2) {
        return wins;
    }
    for (Cells rest = position.safe_moves(); rest != 0; rest = without_first(rest)) {
        wins |= loses_within(position.after(first_of(rest)), moves - 1) ? first_of(rest) : 0;
    }
    return wins;
}

std::vector<Cell> cells_in(Cells set) {
    constexpr const auto& shape = StandardPosition::shape;
    std::vector<Cell> cells;
    for (; set != 0; set = solver::without_first(set)) {
        cells.push_back({shape.rows - 1 - solver::index_of(set) % shape.stride, column_of(set)});
    }
    return cells;
}

}  // namespace arcade::connect
