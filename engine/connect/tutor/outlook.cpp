#include "engine/connect/tutor/outlook.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include <fmt/format.h>

namespace arcade::connect {

std::optional<int> shown_chance(const ColumnValues& values, const Chances& chances, Column column) {
    const auto found = chances.find(column);
    return found == chances.end() || values.of(column) ? std::nullopt
                                                       : std::optional(found->second);
}

int chance_of(const ColumnValues& values, const Chances& chances, Column column) {
    const std::optional<Forecast> value = values.of(column);
    return value ? even_chance * static_cast<int>(value->outcome) : chances.at(column);
}

Column most_promising(const ColumnValues& values, const Chances& chances) {
    return std::ranges::max(values.open_columns(), {}, [&](Column column) {
        return std::pair(chance_of(values, chances, column), values.of(column));
    });
}

int chance_for_o(const Board& board, const ColumnValues& values, const Chances& chances) {
    const int best = std::clamp(chance_of(values, chances, most_promising(values, chances)), 1, 99);
    return board.to_move() == Side::o ? best : 100 - best;
}

bool is_beyond_solving(const Board& board, int chance) {
    constexpr int most_empty_cells = 46;
    constexpr int far_ahead = 49;
    return board.shape().cells() - board.move_count() > most_empty_cells &&
           std::abs(chance - even_chance) < far_ahead;
}

std::string chance_text(int chance) {
    return fmt::format("~{}%", chance);
}

}  // namespace arcade::connect
