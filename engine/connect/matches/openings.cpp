#include "engine/connect/matches/openings.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <tuple>

#include "engine/connect/reasons/column_values.hpp"

namespace arcade::connect {
namespace {

/// As far as the opening book reaches.
constexpr int longest_opening = 8;
/// After so many tries in a row that find nothing new, few of that length can be left.
constexpr int fruitless_tries = 200;

std::optional<Board> random_opening(Shape shape, int moves, Random& random) {
    Board board(shape);
    while (board.move_count() < moves) {
        std::ignore = board.drop(random.pick(board.open_columns()));
        if (board.over()) {
            return std::nullopt;
        }
    }
    return board;
}

/// The same for any order of the moves that makes the same position.
std::string grid_key(const Board& board) {
    std::vector<std::string> columns(board.shape().columns);
    Side side = Side::o;
    for (const Column column : board.moves()) {
        columns[column.index] += mark(std::exchange(side, other(side)));
    }
    std::string key;
    for (const std::string& column : columns) {
        key.append(column).push_back('/');
    }
    return key;
}

bool is_level(const Board& board, Oracle& oracle) {
    if (board.shape() == Shape{}) {
        return oracle.forecast(board, {}) == Forecast{};
    }
    const ColumnValues near(board);
    return !near.complete() && near.best() <= Forecast{};
}

}  // namespace

Openings::Openings(Shape shape, int wanted, Seed seed, Oracle& oracle) : shape_(shape) {
    Random random(seed);
    const int longest = std::min(longest_opening, shape.cells() / 3);
    for (int moves = 2; moves <= longest; moves += 2) {
        std::set<std::string> seen;
        for (int tries = 0; tries < fruitless_tries && count() < wanted; ++tries) {
            const std::optional<Board> board = random_opening(shape, moves, random);
            if (board && seen.insert(grid_key(*board)).second && is_level(*board, oracle)) {
                openings_.push_back(board->moves());
                tries = 0;
            }
        }
    }
    openings_.resize(std::max(count(), 1));
}

Board Openings::at(int index) const {
    Board board(shape_);
    for (const Column column : openings_[index % count()]) {
        std::ignore = board.drop(column);
    }
    return board;
}

}  // namespace arcade::connect
