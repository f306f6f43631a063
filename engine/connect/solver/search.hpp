#pragma once

#include <limits>
#include <optional>
#include <type_traits>

#include "engine/connect/solver/holding_out.hpp"
#include "engine/connect/solver/ordering.hpp"
#include "engine/connect/solver/probe.hpp"
#include "engine/connect/solver/shared_path.hpp"
#include "engine/connect/solver/slack.hpp"
#include "engine/connect/solver/transposition_table.hpp"

namespace arcade::connect::solver {

/// Seven by six, whose shifts and masks the compiler knows.
struct StandardBoard {
    using Set = Cells;
    static constexpr int most_moves = 8;
    static constexpr Shape<Set> shape = standard_shape;

    explicit StandardBoard(Size /*size*/) {}
};

template <class AnySet>
struct AnyBoard {
    using Set = AnySet;
    static constexpr int most_moves = greatest_size.columns;
    Shape<Set> shape;

    explicit AnyBoard(Size size) : shape(size) {}
};

/// Null-window negamax. A function that takes a target returns a bound, as in ProbeResult; once
/// the search is stopped, what it returns means nothing and is not stored.
template <class Board, class InstructionSet>
class Search {
    using Set = typename Board::Set;
    using Node = solver::Node<Set>;
    using Hash = typename TranspositionTable<Set>::Hash;

public:
    explicit Search(const Probe& probe)
        : probe_(probe),
          history_(probe.experience.history),
          board_(probe.position.size()),
          table_(probe.table),
          root_(shape(), static_cast<Set>(probe.position.own()),
                static_cast<Set>(probe.position.filled())),
          slack_(slack_of(shape().cells, root_.node().played, probe.target)),
          book_depth_(probe.position.size() == Size{} ? probe.book.depth() : -1),
          meets_mirror_images_((shape().mirror(root_.node().own) & root_.node().theirs()) == 0) {}

    ProbeResult run() {
        const Node& root = root_.node();
        if ((probe_.target > 0 ? root_.own_lines(root) : root_.their_lines(root)).is_complete()) {
            probe_.experience.planner.move_to(probe_.position);
            take_up(probe_.experience.planner.offer(slack_));
        }
        const int bound = recall_or_descend(root, hash_of(root.own, root.filled), probe_.target);
        return {stopped_ ? std::nullopt : std::optional(bound), nodes_};
    }

    /// Searches a node that the table cannot settle. InstructionSet::descend is this, compiled.
    ARCADE_INLINE int visit(const Node& node, Hash hash, int target) {
        if (nodes_ == next_check_ && !may_go_on()) [[unlikely]] {
            return 0;
        }
        const std::uint64_t nodes_before = nodes_++;
        const Bounds possible{-shape().win_on(node.played + 4), shape().win_on(node.played + 3)};
        if (possible.settles(target)) {
            return possible.bound_for(target);
        }
        Branches branches(node, target, shape());
        const std::optional<int> evident = evident_bound(branches);
        const int bound = evident ? *evident : explore(branches);
        if (!stopped_) {
            table_.store(hash, Bounds::from(bound, target), nodes_ - nodes_before);
        }
        return bound;
    }

private:
    using Queue = MoveQueue<Board::most_moves>;

    /// A node's moves, and how far their search has come.
    struct Branches {
        ARCADE_INLINE Branches(const Node& parent, int goal, const Shape<Set>& shape)
            : node(parent), target(goal), children(shape, parent), open(children.all()) {}

        const Node& node;
        int target;
        int best = Bounds{}.lowest;
        Children<Set, Board::most_moves> children;
        Moves open;  ///< Those that the table does not settle.
        std::array<Hash, Board::most_moves> hashes;
    };

    /// With fewer moves to go, subtrees are too small to repay the network's time.
    static constexpr int fewest_moves_for_network = 12;
    /// Likewise the traffic between threads.
    static constexpr int fewest_cells_to_share = 17;
    static constexpr int moves_searched_together = 2;
    static constexpr std::uint64_t never = std::numeric_limits<std::uint64_t>::max();
    static constexpr std::uint64_t nodes_between_path_checks = 64;

    [[nodiscard]] ARCADE_INLINE std::optional<int> evident_bound(const Branches& branches) const {
        const Node& node = branches.node;
        if (branches.children.winning() != 0) {
            return shape().win_on(node.played + 3);
        }
        if (const int highest = shape().win_on(node.played + 5); highest < branches.target) {
            return highest;
        }
        for (Moves rest = branches.children.holding(); rest != 0; rest = without_first(rest)) {
            const int lowest = branches.children.held_score(shape(), node, index_of(rest));
            if (lowest >= branches.target) {
                return lowest;
            }
        }
        if (node.played <= book_depth_) [[unlikely]] {
            return probe_.book.score(low_word(node.own), low_word(node.filled));
        }
        return std::nullopt;
    }

    ARCADE_INLINE int explore(Branches& branches) {
        // Memory is slow, so the children's entries are all fetched at once, behind other work.
        prefetch_children(branches);
        if (branches.target <= 0 && plans_ != nullptr &&
            can_hold_out(shape(), *plans_, root_.their_lines(branches.node), branches.node,
                         branches.children, slack_)) {
            return branches.target;
        }
        if (!recall_children(branches) && branches.open != 0) {
            Queue queue = order(branches);
            if (probe_.claims != nullptr && empty_cells(branches.node) >= fewest_cells_to_share) {
                try_moves_among_threads(branches, queue);
            } else {
                try_moves(branches, queue);
            }
        }
        return branches.best;
    }

    ARCADE_INLINE void prefetch_children(Branches& branches) const {
        const Node& node = branches.node;
        for (int move = 0; branches.open >> move != 0; ++move) {
            const Hash hash = hash_of(node.theirs(), node.filled | branches.children.piece(move));
            branches.hashes[move] = hash;
            table_.prefetch(hash);
        }
    }

    [[nodiscard]] ARCADE_INLINE Hash hash_of(Set own, Set filled) const {
        return TranspositionTable<Set>::hash(meets_mirror_images_ ? key_of(shape(), own, filled)
                                                                  : own + filled);
    }

    /// Whether the table knows of a move that reaches the target.
    ARCADE_INLINE bool recall_children(Branches& branches) {
        const int reply_target = 1 - branches.target;
        for (int move = 0; branches.children.all() >> move != 0; ++move) {
            const Bounds known = table_.find(branches.hashes[move]);
            if (known.highest < reply_target) {
                Moves none = 0;
                return is_enough(branches, move, -known.highest, none);
            }
            const bool falls_short = known.lowest >= reply_target;
            branches.best = std::max(branches.best, falls_short ? -known.lowest : branches.best);
            branches.open ^= Moves{falls_short} << move;
        }
        return false;
    }

    [[nodiscard]] ARCADE_INLINE Queue order(const Branches& branches) const {
        const Node& node = branches.node;
        if constexpr (std::is_same_v<Board, StandardBoard>) {
            if (without_first(branches.open) != 0 &&
                empty_cells(node) - slack_ >= fewest_moves_for_network) {
                return order_by_network(Features(root_, node, branches.target), node,
                                        branches.children, history_, branches.open);
            }
        }
        return order_plainly(shape(), node, branches.children, history_, branches.open);
    }

    ARCADE_INLINE void try_moves(Branches& branches, Queue& queue) {
        for (Moves failed = 0; failed != branches.open && !stopped_;) {
            const int move = queue.take();
            const int reply = InstructionSet::descend(*this, child_of(branches, move),
                                                      branches.hashes[move], 1 - branches.target);
            if (is_enough(branches, move, -reply, failed)) {
                return;
            }
        }
    }

    /// One of the best moves is usually enough, so all threads search those together. After that
    /// all are probably needed, and each thread leaves for last those that another has begun.
    [[gnu::noinline]] void try_moves_among_threads(Branches& branches, Queue& queue) {
        Moves failed = 0;
        const auto settles = [&](int move) {
            const int reply = search_claimed(child_of(branches, move), branches.hashes[move],
                                             1 - branches.target);
            return is_enough(branches, move, -reply, failed) || stopped_;
        };
        for (int tried = 0; tried < count_of(branches.open); ++tried) {
            const int move = queue.take();
            const bool can_wait =
                tried >= moves_searched_together &&
                probe_.claims->is_claimed(TranspositionTable<Set>::digest(branches.hashes[move]));
            if (!can_wait && settles(move)) {
                return;
            }
        }
        while (failed != branches.open && !settles(index_of(branches.open ^ failed))) {
        }
    }

    /// A search that was stopped because another thread settled this node goes on from here.
    int search_claimed(const Node& node, Hash hash, int target) {
        probe_.claims->claim(TranspositionTable<Set>::digest(hash));
        shared_path_.enter(hash, target);
        const int bound = recall_or_descend(node, hash, target);
        const std::optional<int> theirs = shared_path_.leave();
        probe_.claims->release(TranspositionTable<Set>::digest(hash));
        stopped_ = stopped_ && !theirs;
        return theirs.value_or(bound);
    }

    /// Takes in one move's bound, and adds the move to `failed` unless it reaches the target.
    ARCADE_INLINE bool is_enough(Branches& branches, int move, int bound, Moves& failed) {
        branches.best = std::max(branches.best, bound);
        if (bound < branches.target) {
            failed |= Moves{1} << move;
            return false;
        }
        history_.record(branches.node, branches.children, Moves{1} << move, failed);
        return true;
    }

    int recall_or_descend(const Node& node, Hash hash, int target) {
        const Bounds known = table_.find(hash);
        return known.settles(target) ? known.bound_for(target)
                                     : InstructionSet::descend(*this, node, hash, target);
    }

    [[nodiscard]] ARCADE_INLINE Node child_of(const Branches& branches, int move) const {
        return branches.children.child(root_, branches.node, move);
    }

    [[nodiscard]] ARCADE_INLINE int empty_cells(const Node& node) const {
        return shape().cells - node.played;
    }

    [[nodiscard]] ARCADE_INLINE const Shape<Set>& shape() const { return board_.shape; }

    [[gnu::noinline]] bool may_go_on() {
        if (nodes_ == allowed_) {
            allowed_ += probe_.allowance(nodes_);
        }
        if (nodes_ >= more_plans_at_) {
            take_up(probe_.experience.planner.grow(slack_));
        }
        next_check_ = shared_path_.is_empty()
                          ? allowed_
                          : std::min(allowed_, nodes_ + nodes_between_path_checks);
        next_check_ = std::min(next_check_, more_plans_at_);
        stopped_ = nodes_ == allowed_ || shared_path_.is_settled(table_);
        return !stopped_;
    }

    void take_up(const Planner::Offer& offer) {
        plans_ = offer.table;
        more_plans_at_ = offer.nodes_to_repay_more ? nodes_ + *offer.nodes_to_repay_more : never;
    }

    const Probe& probe_;
    History& history_;
    Board board_;
    TranspositionTable<Set> table_;
    Root<Set> root_;
    int slack_;
    int book_depth_;
    /// Not if the root has a piece whose mirror image is the opponent's.
    bool meets_mirror_images_;
    const PlanTable* plans_ = nullptr;
    std::uint64_t more_plans_at_ = never;  ///< In nodes.
    std::uint64_t nodes_ = 0;
    std::uint64_t allowed_ = 0;
    std::uint64_t next_check_ = 0;
    bool stopped_ = false;
    SharedPath<Set> shared_path_;
};

}  // namespace arcade::connect::solver
