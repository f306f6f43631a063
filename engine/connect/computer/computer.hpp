#pragma once

#include <optional>
#include <stop_token>
#include <string_view>

#include "engine/connect/board.hpp"
#include "engine/connect/computer/choice.hpp"
#include "engine/connect/computer/oracle.hpp"
#include "engine/connect/level.hpp"
#include "engine/core/random.hpp"

namespace arcade::connect {

/// The computer players. One serves a whole run, from one thread at a time, and costs nothing
/// until it is asked.
class Computer {
public:
    /// The opening book's bytes must outlive it.
    explicit Computer(std::string_view book_bytes = {}, SearchQueue queue = {})
        : oracle_(book_bytes, std::move(queue)) {}

    /// A move on a board that is not over, or none if stopped. The same board, level and seed
    /// always give the same move, whatever was asked before.
    [[nodiscard]] std::optional<Choice> choose(const Board& board, Level level, Seed game_seed,
                                               const std::stop_token& stop = {});

    /// The same under the swap rule, while nobody has swapped. Every level opens with a disc that
    /// leaves the game as even as it can, and takes over one that is better than even.
    [[nodiscard]] std::optional<Choice> choose_before_swap(const Board& board, Level level,
                                                           Seed game_seed,
                                                           const std::stop_token& stop = {});

    /// For hints, reviews and puzzles, which share the players' solver.
    [[nodiscard]] Oracle& oracle() { return oracle_; }

private:
    Oracle oracle_;
};

}  // namespace arcade::connect
