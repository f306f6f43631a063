#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "engine/connect/network/evaluator.hpp"
#include "engine/connect/solver/position.hpp"

namespace arcade::connect::network {

/// What a search found, for the side to move.
struct Finding {
    /// The moves that it looked at, with the best first. They include all that do not lose at once.
    std::vector<int> columns;
    /// As a Judgement's, or `greatest_value` either way for a forced end.
    int value = 0;
    /// The solver's score for a win or loss that cannot be escaped. It may come sooner.
    std::optional<int> forced;
};

inline constexpr int greatest_value = 12 * unit_one;

/// What is added to the value of each first move, for variety.
using Leanings = std::array<int, longest_side>;

/// Alpha-beta with the network's values. It looks furthest along the moves that the network rates
/// best. The same calls on a new search always give the same findings.
class Search {
public:
    /// Its table suits searches of about that many nodes, and takes at most 2 MB.
    Search(const Evaluator& evaluator, int nodes);

    /// The position has the evaluator's size, and is not full. Nothing if it is stopped.
    [[nodiscard]] std::optional<Finding> run(const solver::Position& position, int nodes,
                                             const std::stop_token& stop = {},
                                             const Leanings& leanings = {});

private:
    struct Entry {
        std::uint32_t check = 0;
        std::int16_t value = 0;
        std::uint8_t depth = 0;
        std::uint8_t column : 4 = 0;
        bool is_at_least : 1 = false;
        bool is_at_most : 1 = false;
    };
    struct Move {
        int column = 0;
        int rating = 0;
    };
    struct Window {
        int alpha = 0;
        int beta = 0;
    };
    class Moves;

    std::optional<int> promote_best(std::vector<int>& columns, const Discs& root, int depth,
                                    const Leanings& leanings);
    int value_after(const Discs& parent, int column, int depth, Window window);
    int visit(const Discs& discs, int column, int depth, Window window);
    int branch(const Discs& discs, WideCells safe, int column, int depth, Window window);
    int try_moves(const Discs& discs, Moves& moves, int depth, Window window, int& best_column);
    [[nodiscard]] const solver::Shape<WideCells>& shape() const {
        return evaluator_.layout().shape();
    }

    Evaluator evaluator_;
    std::vector<Entry> table_;
    /// By the number of moves played.
    std::vector<Evaluator::State> states_;
    int played_ = 0;
    int nodes_left_ = 0;
    std::stop_token stop_;
};

}  // namespace arcade::connect::network
