#include "engine/connect/computer/line_tally.hpp"

#include "engine/core/random.hpp"

namespace arcade::connect {

LineTally::LineTally(const Board& board, SeenDirections directions)
    : shape_(board.shape()), cells_(shape_.cells()) {
    Random keys(Seed{});
    for (int cell = 0; cell < shape_.cells(); ++cell) {
        cells_[cell].column = static_cast<std::uint8_t>(cell / shape_.rows);
        cells_[cell].height = static_cast<std::uint8_t>(cell % shape_.rows);
        cells_[cell].keys = {keys.next(), keys.next()};
    }
    if (directions.across) {
        add_lines(1, 0);
    }
    if (directions.down) {
        add_lines(0, 1);
    }
    if (directions.diagonals) {
        add_lines(1, 1);
        add_lines(1, -1);
    }
    for (const Column column : board.moves()) {
        drop(column);
    }
}

void LineTally::add_lines(int column_step, int height_step) {
    for (int start = 0; start < shape_.cells(); ++start) {
        const int last_column = cells_[start].column + column_step * (shape_.connect - 1);
        const int last_height = cells_[start].height + height_step * (shape_.connect - 1);
        if (last_column >= shape_.columns || last_height < 0 || last_height >= shape_.rows) {
            continue;
        }
        Line line;
        for (int i = 0; i < shape_.connect; ++i) {
            const int cell = start + i * (column_step * shape_.rows + height_step);
            cells_[cell].lines.push_back(static_cast<std::uint16_t>(lines_.size()));
            line.gaps ^= static_cast<std::uint16_t>(cell);
        }
        lines_.push_back(line);
    }
}

void LineTally::count_threat(int side, int cell, int change) {
    Spot& spot = cells_[cell];
    spot.completes[side] = static_cast<std::uint8_t>(spot.completes[side] + change);
    std::uint32_t& column = threats_[side][spot.column];
    const std::uint32_t bit = 1U << spot.height;
    column = spot.completes[side] > 0 ? column | bit : column & ~bit;
}

void LineTally::drop(Column column) {
    const int cell = landing(column);
    const int side = played_ % 2;
    int gained = 0;
    int spoiled = 0;
    for (const std::uint16_t index : cells_[cell].lines) {
        Line& line = lines_[index];
        const int own = line.pieces[side]++;
        const int theirs = line.pieces[1 - side];
        line.gaps ^= static_cast<std::uint16_t>(cell);
        gained += theirs == 0 ? 2 * own + 1 : 0;
        spoiled += own == 0 ? theirs * theirs : 0;
        if (theirs == 0 && own == shape_.connect - 2) {
            count_threat(side, line.gaps, 1);
        }
    }
    prospects_[side] += gained;
    prospects_[1 - side] -= spoiled;
    key_ ^= cells_[cell].keys[side];
    ++heights_[column.index];
    ++played_;
}

void LineTally::take_back(Column column) {
    --played_;
    --heights_[column.index];
    const int cell = landing(column);
    const int side = played_ % 2;
    int gained = 0;
    int spoiled = 0;
    for (const std::uint16_t index : cells_[cell].lines) {
        Line& line = lines_[index];
        const int own = --line.pieces[side];
        const int theirs = line.pieces[1 - side];
        if (theirs == 0 && own == shape_.connect - 2) {
            count_threat(side, line.gaps, -1);
        }
        line.gaps ^= static_cast<std::uint16_t>(cell);
        gained += theirs == 0 ? 2 * own + 1 : 0;
        spoiled += own == 0 ? theirs * theirs : 0;
    }
    prospects_[side] -= gained;
    prospects_[1 - side] += spoiled;
    key_ ^= cells_[cell].keys[side];
}

int LineTally::threat_value(Side side, Column column) const {
    // A threat just above one of the opponent's can never be carried out.
    const std::uint32_t live =
        threats_above(side, column) & ~(threats_above(other(side), column) << 1U);
    if (live == 0) {
        return 0;
    }
    // When the board fills up column by column, O gets the odd rows and X the even ones.
    constexpr std::uint32_t odd_rows = 0x5555'5555;
    const std::uint32_t own_rows = side == Side::o ? odd_rows : ~odd_rows;
    const bool on_own_row =
        shape_.rows % 2 == 0 && (live & ~1U & own_rows >> heights_[column.index]) != 0;
    const bool stacked = (live & live >> 1U) != 0;
    return shape_.connect * (2 + (on_own_row ? 10 : 0) + (stacked ? 20 : 0));
}

int LineTally::prospects(Side side) const {
    int worth = prospects_[static_cast<int>(side)];
    for (int index = 0; index < shape_.columns; ++index) {
        worth += threat_value(side, Column{index});
    }
    return worth;
}

}  // namespace arcade::connect
