#include "engine/connect/computer/estimates.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <tuple>

#include "engine/connect/computer/oracle.hpp"
#include "engine/connect/mirror.hpp"
#include "engine/connect/network/search.hpp"

namespace arcade::connect {
namespace {

/// Any change to this, the search or the weights needs `bench_opponent fit`, and then
/// `value_per_step` divided by the power that it gives.
constexpr int nodes_for_a_chance = 12'000;
constexpr int value_per_step = 72;

/// The logistic curve, in tenths of a percent, at steps of a half in the log of the odds.
constexpr std::array logistic{500, 622, 731, 818, 881, 924, 953, 971, 982, 989, 993};

int chance_at(int value) {
    const int last = static_cast<int>(logistic.size()) - 1;
    const int size = std::min(std::abs(value), last * value_per_step - 1);
    const int step = size / value_per_step;
    const int rise = (logistic[step + 1] - logistic[step]) * (size % value_per_step);
    const int chance = (logistic[step] + rise / value_per_step + 5) / 10;
    return value < 0 ? 100 - chance : chance;
}

}  // namespace

bool has_estimates(Shape shape) {
    return shape.connect == network::line_length && network::takes({shape.rows, shape.columns}) &&
           !can_play_perfectly(shape);
}

std::optional<int> estimated_value(const Board& board, Column column, int nodes,
                                   const std::stop_token& stop) {
    Board next = board;
    std::ignore = next.drop(column);
    if (next.over()) {
        return next.winner() ? network::greatest_value : 0;
    }
    solver::Position position = position_of(next);
    if (position.key() != position.own() + position.filled()) {
        position = position_of(mirrored(next));
    }
    const std::optional<network::Finding> found =
        network::Search(network::Evaluator(position.size()), nodes).run(position, nodes, stop);
    return found ? std::optional(-found->value) : std::nullopt;
}

std::optional<int> estimated_chance(const Board& board, Column column,
                                    const std::stop_token& stop) {
    const std::optional<int> value = estimated_value(board, column, nodes_for_a_chance, stop);
    return value ? std::optional(chance_at(*value)) : std::nullopt;
}

Chances estimated_chances(const Board& board, const std::stop_token& stop) {
    Chances chances;
    if (has_estimates(board.shape())) {
        for (const Column column : board.open_columns()) {
            if (const std::optional<int> chance = estimated_chance(board, column, stop)) {
                chances[column] = *chance;
            }
        }
    }
    return chances;
}

}  // namespace arcade::connect
