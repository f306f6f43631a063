#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "app/tools/repertoire/plan_prover.hpp"
#include "engine/connect/opening/repertoire.hpp"
#include "engine/connect/solver/solver.hpp"

namespace arcade::connect {

/// The opener's moves, by StandardPosition::key. Their likelihoods are not set.
using ChosenMoves = std::unordered_map<Cells, RepertoireMove>;

/// Searches for the proof of the opener's win that has the fewest moves to learn. It is AO* over
/// the winning moves, in which a position that several lines share costs each its part.
class ProofGraph {
public:
    /// The solver outlives it.
    explicit ProofGraph(solver::Solver& solver);

    /// Explores until the best proof that it knows is complete. A position that has not been
    /// explored is guessed to cost `caution` times the usual, so a lower one explores more. One
    /// that is not in the proof is guessed to serve `sharing` lines, were it to be.
    void complete(double caution, float sharing);
    /// Changes one move at a time, for as long as that makes the complete proof smaller.
    void shrink();

    /// The moves to learn in the complete proof.
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] ChosenMoves moves() const;
    [[nodiscard]] std::size_t positions_seen() const { return nodes_.size(); }

private:
    struct Node {
        StandardPosition position;
        /// O's winning moves, or all of X's safe ones.
        std::vector<int> children;
        /// O's move.
        int chosen = -1;
        /// With X to move: O's moves to the win, the last one made included.
        int moves_to_win = 0;
        /// With X to move: the spare cells of a plan that wins.
        std::optional<Cells> spare;
        /// A line ends at an explored node with no children.
        bool explored = false;

        /// These hold for the pass in which it was last valued.
        unsigned pass = 0;
        float cost = 0;
        bool proved = false;

        /// The lines of the proof that come to it, and their number lately.
        int uses = 0;
        float sharers = 1;

        [[nodiscard]] bool is_openers_turn() const { return position.move_count() % 2 == 0; }
        [[nodiscard]] int moves_to_learn() const;
    };

    int add(Node node);
    void explore_replies(int index, const solver::Position& position);
    void explore_moves(int index, const solver::Position& position);
    [[nodiscard]] std::optional<int> add_ending(StandardPosition position, Cells moves);
    void explore_open_ends(int index, const solver::Position& position, std::vector<bool>& seen);

    float value(int index, double caution);
    /// These return how many moves to learn the proof gains, and loses.
    int use(int index) { return change_uses(index, 1); }
    int release(int index) { return change_uses(index, -1); }
    int change_uses(int index, int change);
    bool improve(int index);

    solver::Solver* solver_;
    PlanProver prover_;
    std::vector<Node> nodes_;
    std::unordered_map<Cells, int> indices_;
    unsigned pass_ = 0;
    int size_ = 0;
};

}  // namespace arcade::connect
