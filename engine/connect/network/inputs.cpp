#include "engine/connect/network/inputs.hpp"

namespace arcade::connect::network {
namespace {

int mirror_kind(int kind) {
    if (kind < falling_kind) {
        return kind;
    }
    return kind < rising_kind ? kind + diagonal_depths : kind - diagonal_depths;
}

int mirror_pattern(int pattern) {
    if (pattern == closed_pattern) {
        return pattern;
    }
    const auto discs = std::ranges::find(pattern_of, pattern) - pattern_of.begin();
    return pattern_of[(discs & 0x11) << 3 | (discs & 0x22) << 1 | (discs & 0x44) >> 1 |
                      (discs & 0x88) >> 3];
}

}  // namespace

int mirror_row(int row) {
    if (row >= top_rows) {
        return row;
    }
    return mirror_kind(row / rows_per_kind) * rows_per_kind +
           mirror_pattern(row % rows_per_kind / line_length) * line_length + line_length - 1 -
           row % line_length;
}

Layout::Layout(Size size) : shape_(size) {
    for (int column = 0; column + line_length <= size.columns; ++column) {
        for (int depth = 0; depth < size.rows; ++depth) {
            add_line(level_kind + depth, column, depth, 0);
            if (depth + line_length <= size.rows) {
                add_line(falling_kind + depth, column, depth, 1);
                add_line(rising_kind + depth, column, depth + line_length - 1, -1);
            }
        }
    }
}

void Layout::add_line(int kind, int column, int depth, int depth_step) {
    for (int cell = 0; cell < line_length; ++cell) {
        Crossing& crossing = crossings_[column + cell][depth + cell * depth_step];
        crossing.lines[crossing.count++] = static_cast<std::uint8_t>(line_count_);
    }
    lines_[line_count_++] = {static_cast<std::uint16_t>(kind * rows_per_kind),
                             static_cast<std::uint8_t>(column)};
}

Inputs::Inputs(const Layout& layout, const Discs& discs) {
    const solver::Shape<WideCells>& shape = layout.shape();
    const int own_colour = 1 - solver::count_of(shape.board ^ discs.filled) % 2;
    empty_.fill(static_cast<std::uint8_t>(shape.rows));
    for (WideCells rest = discs.filled; rest != 0; rest = solver::without_first(rest)) {
        to_move_ = (solver::first_of(rest) & discs.own) != 0 ? own_colour : own_colour ^ 1;
        drop(layout, shape.column_of(solver::index_of(rest)), [](auto...) {});
    }
    to_move_ = own_colour;
}

}  // namespace arcade::connect::network
