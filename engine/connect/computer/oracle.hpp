#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string_view>

#include "engine/connect/board.hpp"
#include "engine/connect/computer/forecast.hpp"
#include "engine/connect/level.hpp"
#include "engine/connect/solver/solver.hpp"
#include "engine/core/random.hpp"

namespace arcade::connect {

/// The same position for the solver, which must take its shape. The game is not over.
[[nodiscard]] solver::Position position_of(const Board& board);

/// Whether the oracle is sure to have an answer for every position of this shape.
[[nodiscard]] bool can_play_perfectly(Shape shape);

/// Runs a search when there is memory for it, or not at all if it is stopped first.
using SearchQueue = std::function<void(const std::function<void()>&, const std::stop_token&)>;

/// Exact answers about boards that are not over, from the solver and its book. There is no answer
/// when the solver does not take the shape, the node budget runs out, or the search is stopped.
class Oracle {
public:
    /// The bytes must outlive it. Any that are not a book leave it without one. With a queue, the
    /// solver's table lasts for one question only.
    explicit Oracle(std::string_view book_bytes, SearchQueue queue = {});

    /// The nodes that one question about this board may take; 0 if it cannot be asked.
    [[nodiscard]] std::uint64_t reach(const Board& board) const;

    /// For the side to move.
    [[nodiscard]] std::optional<Forecast> forecast(const Board& board, const std::stop_token& stop);

    /// For the side to move, if it plays that open column. Asking again with more nodes goes on
    /// from what was learnt.
    [[nodiscard]] std::optional<Forecast> forecast(const Board& board, Column column,
                                                   std::uint64_t nodes,
                                                   const std::stop_token& stop);

    /// The quickest win or the longest defence: whichever such move is proved first.
    [[nodiscard]] std::optional<Column> best_move(const Board& board, const std::stop_token& stop);

    /// Only who wins, for the side to move, which takes far fewer nodes.
    [[nodiscard]] std::optional<Outcome> outcome(const Board& board, std::uint64_t nodes,
                                                 const std::stop_token& stop);

    /// A best move, drawn from those that a small budget proves equal. If it cannot win, it is one
    /// that leaves the fewest good replies.
    [[nodiscard]] std::optional<Column> testing_move(const Board& board, std::uint64_t nodes,
                                                     Random& random, const std::stop_token& stop);

    /// What fits in a node budget depends on what was asked before. After this, it does not.
    void forget();

    /// Under a queue, these questions wait once and share a table. They are not asked if the wait
    /// is stopped.
    void in_one_turn(const std::function<void()>& questions, const std::stop_token& stop);

private:
    template <class Search>
    auto answer(const Board& board, const std::stop_token& stop, Search search);

    solver::Book book_;
    SearchQueue queue_;
    solver::Solver solver_;
    std::uint64_t nodes_when_cleared_ = 0;
    bool has_turn_ = false;
};

}  // namespace arcade::connect
