#pragma once

#include <optional>

#include "engine/connect/solver/holding_out.hpp"
#include "engine/connect/solver/ordering.hpp"
#include "engine/connect/solver/probe.hpp"
#include "engine/connect/solver/shared_path.hpp"

namespace arcade::connect::solver {

/// Seven by six, whose shifts and masks the compiler knows.
struct StandardBoard {
    static constexpr int most_columns = 8;
    static constexpr bool is_standard = true;
};

struct AnyBoard {
    static constexpr int most_columns = 32;
    static constexpr bool is_standard = false;
};

/// Null-window negamax. A function that takes a target returns a bound, as in ProbeResult; once
/// the search is stopped, what it returns means nothing and is not stored.
template <class Board, class InstructionSet>
class Search {
public:
    explicit Search(const Probe& probe) : probe_(probe), table_(probe.table) {
        if constexpr (Board::is_standard) {
            book_depth_ = probe.book.depth();
            plans_ = &PlanTable::for_slack(slack_of(probe.root, probe.target));
        }
    }

    ProbeResult run() {
        const Node& root = probe_.root;
        const Table::Hash hash = Table::hash(key_of(shape(), root.own, root.filled));
        const int bound = recall_or_descend(root, hash, probe_.target);
        return {stopped_ ? std::nullopt : std::optional(bound), nodes_};
    }

    /// Searches a node that the table cannot settle. InstructionSet::descend is this, compiled.
    ARCADE_INLINE int visit(const Node& node, Table::Hash hash, int target) {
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
    using Queue = MoveQueue<Board::most_columns>;

    /// A node's moves, and how far their search has come.
    struct Branches {
        ARCADE_INLINE Branches(const Node& parent, int goal, const Shape& shape)
            : node(parent), target(goal), open(parent.moves), children(shape, parent) {}

        const Node& node;
        int target;
        int best = Bounds{}.lowest;
        Cells open;  ///< The moves that the table does not settle.
        Children<Board::most_columns> children;
        std::array<Table::Hash, Board::most_columns> hashes;
    };

    /// With fewer empty cells, subtrees are too small to repay the network's time.
    static constexpr int fewest_cells_for_network = 11;
    /// Likewise the traffic between threads.
    static constexpr int fewest_cells_to_share = 17;
    static constexpr int moves_searched_together = 2;
    static constexpr std::uint64_t nodes_between_path_checks = 64;

    [[nodiscard]] ARCADE_INLINE std::optional<int> evident_bound(const Branches& branches) const {
        const Node& node = branches.node;
        if (branches.children.winning() != 0) {
            return shape().win_on(node.played + 3);
        }
        if (const int highest = shape().win_on(node.played + 5); highest < branches.target) {
            return highest;
        }
        for (Cells rest = branches.children.holding(); rest != 0; rest = without_first(rest)) {
            const int lowest = branches.children.held_score(shape(), node, first_of(rest));
            if (lowest >= branches.target) {
                return lowest;
            }
        }
        if (node.played <= book_depth_) [[unlikely]] {
            return probe_.book.score(node.own, node.filled);
        }
        return std::nullopt;
    }

    ARCADE_INLINE int explore(Branches& branches) {
        // Memory is slow, so the children's entries are all fetched at once, behind other work.
        prefetch_children(branches);
        if constexpr (Board::is_standard) {
            if (branches.target <= 0 &&
                can_hold_out(*plans_, branches.node, branches.children, branches.target)) {
                return branches.target;
            }
        }
        recall_children(branches);
        if (branches.best < branches.target && branches.open != 0) {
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
        for (Cells rest = node.moves; rest != 0; rest = without_first(rest)) {
            const Table::Hash hash =
                Table::hash(key_of(shape(), node.theirs(), node.filled | first_of(rest)));
            branches.hashes[shape().column_of(rest)] = hash;
            table_.prefetch(hash);
        }
    }

    ARCADE_INLINE void recall_children(Branches& branches) const {
        const int reply_target = 1 - branches.target;
        for (Cells rest = branches.open; rest != 0; rest = without_first(rest)) {
            const Bounds known = table_.find(branches.hashes[shape().column_of(rest)]);
            if (known.settles(reply_target)) {
                branches.best = std::max(branches.best, -known.bound_for(reply_target));
                branches.open ^= first_of(rest);
            }
        }
    }

    [[nodiscard]] ARCADE_INLINE Queue order(const Branches& branches) const {
        const Node& node = branches.node;
        if constexpr (Board::is_standard) {
            if (without_first(branches.open) != 0 &&
                empty_cells(node) >= fewest_cells_for_network) {
                return order_by_network(node, branches.children, history_, branches.open,
                                        branches.target);
            }
        }
        return order_plainly(shape(), node, branches.children, history_, branches.open);
    }

    ARCADE_INLINE void try_moves(Branches& branches, Queue& queue) {
        for (Cells failed = 0; failed != branches.open && !stopped_;) {
            const int column = queue.take();
            const int reply = InstructionSet::descend(*this, child_of(branches, column),
                                                      branches.hashes[column], 1 - branches.target);
            if (is_enough(branches, column, -reply, failed)) {
                return;
            }
        }
    }

    /// One of the best moves is usually enough, so all threads search those together. After that
    /// all are probably needed, and each thread leaves for last those that another has begun.
    [[gnu::noinline]] void try_moves_among_threads(Branches& branches, Queue& queue) {
        Cells failed = 0;
        const auto settles = [&](int column) {
            const int reply = search_claimed(child_of(branches, column), branches.hashes[column],
                                             1 - branches.target);
            return is_enough(branches, column, -reply, failed) || stopped_;
        };
        for (int tried = 0; tried < std::popcount(branches.open); ++tried) {
            const int column = queue.take();
            const bool can_wait = tried >= moves_searched_together &&
                                  probe_.claims->is_claimed(branches.hashes[column]);
            if (!can_wait && settles(column)) {
                return;
            }
        }
        while (failed != branches.open && !settles(shape().column_of(branches.open ^ failed))) {
        }
    }

    /// A search that was stopped because another thread settled this node goes on from here.
    int search_claimed(const Node& node, Table::Hash hash, int target) {
        probe_.claims->claim(hash);
        shared_path_.enter(hash, target);
        const int bound = recall_or_descend(node, hash, target);
        const std::optional<int> theirs = shared_path_.leave();
        probe_.claims->release(hash);
        stopped_ = stopped_ && !theirs;
        return theirs.value_or(bound);
    }

    /// Takes in one move's bound, and adds the move to `failed` unless it reaches the target.
    ARCADE_INLINE bool is_enough(Branches& branches, int column, int bound, Cells& failed) {
        const Cells move = branches.open & shape().column(column);
        branches.best = std::max(branches.best, bound);
        if (bound < branches.target) {
            failed |= move;
            return false;
        }
        history_.record(branches.node, move, failed);
        return true;
    }

    int recall_or_descend(const Node& node, Table::Hash hash, int target) {
        const Bounds known = table_.find(hash);
        return known.settles(target) ? known.bound_for(target)
                                     : InstructionSet::descend(*this, node, hash, target);
    }

    [[nodiscard]] ARCADE_INLINE Node child_of(const Branches& branches, int column) const {
        return branches.children.child(shape(), branches.node, column);
    }

    [[nodiscard]] ARCADE_INLINE int empty_cells(const Node& node) const {
        return shape().cells - node.played;
    }

    [[nodiscard]] ARCADE_INLINE const Shape& shape() const {
        return Board::is_standard ? standard_shape : probe_.shape;
    }

    [[gnu::noinline]] bool may_go_on() {
        if (nodes_ == allowed_) {
            allowed_ += probe_.allowance(nodes_);
        }
        next_check_ = shared_path_.is_empty()
                          ? allowed_
                          : std::min(allowed_, nodes_ + nodes_between_path_checks);
        stopped_ = nodes_ == allowed_ || shared_path_.is_settled(table_);
        return !stopped_;
    }

    const Probe& probe_;
    Table& table_;
    const PlanTable* plans_ = nullptr;
    int book_depth_ = -1;
    std::uint64_t nodes_ = 0;
    std::uint64_t allowed_ = 0;
    std::uint64_t next_check_ = 0;
    bool stopped_ = false;
    History history_;
    SharedPath shared_path_;
};

}  // namespace arcade::connect::solver
