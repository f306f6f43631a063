#include "app/tools/repertoire/proof_graph.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "engine/connect/solver/score.hpp"

namespace arcade::connect {
namespace {

using solver::first_of;
using solver::without_first;

/// No plan wins with fewer discs on the board, and trying one there is slow.
constexpr int earliest_plan = 6;

StandardPosition standard(const solver::Position& position) {
    return {solver::low_word(position.own()), solver::low_word(position.filled())};
}

/// Fitted by eye to the sizes of finished proofs: they grow with the win's length, and with the
/// room that is left.
double usual_cost(int moves_to_win, int move_count) {
    return std::pow(1.45, moves_to_win - short_win) * std::pow(1.15, 16 - move_count) / 2;
}

}  // namespace

int ProofGraph::Node::moves_to_learn() const {
    return is_openers_turn() && !children.empty() && without_first(position.safe_moves()) != 0 ? 1
                                                                                               : 0;
}

ProofGraph::ProofGraph(solver::Solver& solver) : solver_(&solver) {
    explore_moves(add({}), {});
}

int ProofGraph::add(Node node) {
    const int index = static_cast<int>(nodes_.size());
    indices_.emplace(node.position.key(), index);
    nodes_.push_back(std::move(node));
    return index;
}

void ProofGraph::explore_replies(int index, const solver::Position& position) {
    std::vector<int> children;
    for (Cells rest = standard(position).safe_moves(); rest != 0; rest = without_first(rest)) {
        const solver::Position next = position.after(column_of(rest).index);
        if (!indices_.contains(standard(next).key())) {
            explore_moves(add({standard(next)}), next);
        }
        if (const int child = indices_.at(standard(next).key());
            std::ranges::count(children, child) == 0) {
            children.push_back(child);
        }
    }
    nodes_[index].children = std::move(children);
    nodes_[index].explored = true;
}

void ProofGraph::explore_moves(int index, const solver::Position& position) {
    nodes_[index].explored = true;
    if (solver_->is_at_least(position, std::max(1, score_of_win_in(position, short_win))).value()) {
        return;
    }
    const StandardPosition here = standard(position);
    std::vector<int> children;
    Cells new_wins = 0;
    for (Cells rest = here.safe_moves(); rest != 0; rest = without_first(rest)) {
        if (const auto known = indices_.find(here.after(first_of(rest)).key());
            known != indices_.end()) {
            children.push_back(known->second);
        } else if (!solver_->is_at_least(position.after(column_of(rest).index), 0).value()) {
            new_wins |= first_of(rest);
        }
    }
    // No move does better than one that ends the line.
    if (std::ranges::any_of(children,
                            [this](int child) { return nodes_[child].spare.has_value(); })) {
        new_wins = 0;
    } else if (const std::optional<int> ending = add_ending(here, new_wins)) {
        children.push_back(*ending);
        new_wins = 0;
    }
    for (; new_wins != 0; new_wins = without_first(new_wins)) {
        const StandardPosition next = here.after(first_of(new_wins));
        if (!indices_.contains(next.key())) {
            const int score = solver_->solve_move(position, column_of(new_wins).index).value();
            children.push_back(
                add({.position = next, .moves_to_win = winners_moves(position, score)}));
        }
    }
    nodes_[index].children = std::move(children);
}

/// The node after whichever of the moves has the simplest plan that wins, if any has one.
std::optional<int> ProofGraph::add_ending(StandardPosition position, Cells moves) {
    if (position.move_count() < earliest_plan) {
        return std::nullopt;
    }
    for (int count = 0; count <= most_spare_cells; ++count) {
        for (Cells rest = moves; rest != 0; rest = without_first(rest)) {
            const StandardPosition next = position.after(first_of(rest));
            for (const Cells spare : choices_of(next.playable(), count)) {
                if (prover_.wins(next, {next, spare})) {
                    return add({.position = next, .spare = spare, .explored = true});
                }
            }
        }
    }
    return std::nullopt;
}

/// A node keeps one of two mirror images, so the solver's position is carried along the line.
void ProofGraph::explore_open_ends(int index, const solver::Position& position,
                                   std::vector<bool>& seen) {
    if (seen[index]) {
        return;
    }
    seen[index] = true;
    if (!nodes_[index].explored) {
        explore_replies(index, position);
        return;
    }
    const StandardPosition here = standard(position);
    for (Cells rest = here.safe_moves(); rest != 0; rest = without_first(rest)) {
        const auto next = indices_.find(here.after(first_of(rest)).key());
        const Node& node = nodes_[index];
        const bool follows = next != indices_.end() && !node.children.empty() &&
                             (!node.is_openers_turn() || next->second == node.chosen);
        if (follows && !nodes_[next->second].proved) {
            explore_open_ends(next->second, position.after(column_of(rest).index), seen);
        }
    }
}

/// Chooses O's moves, and returns one line's part of the node's cost.
float ProofGraph::value(int index, double caution) {
    Node& node = nodes_[index];
    if (std::exchange(node.pass, pass_) == pass_) {
        return node.cost / node.sharers;
    }
    node.proved = node.explored;
    node.cost = 0;
    if (!node.explored) {
        node.cost = static_cast<float>(
            1 + caution * usual_cost(node.moves_to_win, node.position.move_count()));
    } else if (!node.is_openers_turn()) {
        for (const int child : node.children) {
            node.cost += value(child, caution);
            node.proved = node.proved && nodes_[child].proved;
        }
    } else if (!node.children.empty()) {
        node.chosen =
            std::ranges::min(node.children, {}, [&](int child) { return value(child, caution); });
        node.cost = static_cast<float>(node.moves_to_learn()) + value(node.chosen, caution);
        node.proved = nodes_[node.chosen].proved;
    }
    return node.cost / node.sharers;
}

int ProofGraph::change_uses(int index, int change) {
    Node& node = nodes_[index];
    const bool was_used = node.uses > 0;
    node.uses += change;
    if (was_used == (node.uses > 0) || node.children.empty()) {
        return 0;
    }
    if (node.is_openers_turn()) {
        return node.moves_to_learn() + change_uses(node.chosen, change);
    }
    int moves = 0;
    for (const int child : node.children) {
        moves += change_uses(child, change);
    }
    return moves;
}

void ProofGraph::complete(double caution, float sharing) {
    for (;;) {
        ++pass_;
        value(0, caution);
        for (Node& node : nodes_) {
            node.uses = 0;
        }
        size_ = use(0);
        for (Node& node : nodes_) {
            const float guess = node.is_openers_turn() ? sharing : 1;
            node.sharers =
                (2 * node.sharers + (node.uses > 0 ? static_cast<float>(node.uses) : guess)) / 3;
        }
        if (nodes_[0].proved) {
            return;
        }
        std::vector<bool> seen(nodes_.size());
        explore_open_ends(0, {}, seen);
    }
}

bool ProofGraph::improve(int index) {
    Node& node = nodes_[index];
    const int before = release(node.chosen);
    int least = before;
    for (const int child : node.children) {
        if (nodes_[child].proved) {
            const int gained = use(child);
            release(child);
            if (gained < least) {
                least = gained;
                node.chosen = child;
            }
        }
    }
    size_ += use(node.chosen) - before;
    return least < before;
}

void ProofGraph::shrink() {
    // With every guess ruled out, each node that can be proved chooses a move that is.
    ++pass_;
    value(0, std::numeric_limits<float>::max() / 1e12);
    for (Node& node : nodes_) {
        node.uses = 0;
    }
    size_ = use(0);
    for (bool improved = true; improved;) {
        improved = false;
        for (int index = 0; index < std::ssize(nodes_); ++index) {
            const Node& node = nodes_[index];
            if (node.uses > 0 && node.is_openers_turn() && node.children.size() > 1) {
                improved = improve(index) || improved;
            }
        }
    }
}

ChosenMoves ProofGraph::moves() const {
    ChosenMoves moves;
    for (const Node& node : nodes_) {
        if (node.uses == 0 || !node.is_openers_turn() || node.children.empty()) {
            continue;
        }
        const Node& next = nodes_[node.chosen];
        // Of the node's two images, the one that leads to the next as that is kept.
        for (const StandardPosition image : {node.position, node.position.mirrored()}) {
            const Cells move = next.position.filled ^ image.filled;
            if (without_first(move) == 0 && image.after(move) == next.position) {
                moves[image.key()] = {.position = image, .move = move, .spare = next.spare};
            }
        }
    }
    return moves;
}

}  // namespace arcade::connect
