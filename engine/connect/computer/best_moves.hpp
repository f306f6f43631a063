#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "engine/connect/board.hpp"
#include "engine/connect/solver/solver.hpp"

namespace arcade::connect {

/// Finds the moves that keep a position's score. Asking whether a move keeps a known score is far
/// cheaper than solving each move.
class BestMoves {
public:
    BestMoves(solver::Solver& solver, const solver::Position& position, std::stop_token stop)
        : solver_(solver), position_(position), stop_(std::move(stop)) {}

    /// Nothing if the nodes run out or the search is stopped.
    [[nodiscard]] std::optional<Column> find_one(std::uint64_t nodes);

    /// Once one is found: the best moves that a small budget can prove. Unless they win, only
    /// those that leave the opponent the fewest replies that keep its win or draw.
    [[nodiscard]] std::vector<Column> most_testing();

private:
    /// Whether the score of a position that follows one of the moves is at least `score`.
    struct Question {
        Column move;
        solver::Position position;
        int score = 0;
        std::optional<bool> answer;
    };

    void ask_in_turn(std::vector<Question>& questions, std::uint64_t nodes,
                     const std::function<bool()>& enough);
    [[nodiscard]] std::vector<Column> proven() const;
    [[nodiscard]] std::vector<Column> with_fewest_good_replies(const std::vector<Column>& moves);

    solver::Solver& solver_;
    solver::Position position_;
    std::stop_token stop_;
    int score_ = 0;
    std::vector<Column> winning_at_once_;
    /// For each move, whether it leaves the opponent better off than need be.
    std::vector<Question> concessions_;
};

}  // namespace arcade::connect
