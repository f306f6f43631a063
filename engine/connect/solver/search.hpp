#pragma once

#include "engine/connect/solver/children.hpp"
#include "engine/connect/solver/probe.hpp"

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

/// Null-window negamax. Every function that takes a target returns a bound, as in ProbeResult.
template <class Board, class InstructionSet>
class Search {
public:
    explicit Search(const Probe& probe)
        : probe_(probe),
          table_(probe.table),
          book_depth_(Board::is_standard ? probe.book.depth() : -1) {}

    ProbeResult run() {
        const int bound = InstructionSet::descend(*this, probe_.root, probe_.target);
        return {stopped_ ? std::nullopt : std::optional(bound), nodes_};
    }

    ARCADE_INLINE int visit(const Node& node, int target) {
        if (nodes_ == next_check_ && !may_go_on()) [[unlikely]] {
            return 0;
        }
        ++nodes_;
        const int lowest = -shape().win_on(node.played + 4);
        if (lowest >= target) {
            return lowest;
        }
        const int quickest = shape().win_on(node.played + 3);
        if (quickest < target) {
            return quickest;
        }
        const Children<Board::most_columns> children(shape(), node);
        if (children.winning() != 0) {
            return quickest;
        }
        const int highest = shape().win_on(node.played + 5);
        if (highest < target) {
            return highest;
        }
        for (Cells rest = children.holding(); rest != 0; rest = without_first(rest)) {
            const int held = children.held_score(shape(), node, first_of(rest));
            if (held >= target) {
                return held;
            }
        }
        if (without_first(node.moves) == 0) {
            return -InstructionSet::descend(*this, children.child(shape(), node, node.moves),
                                            1 - target);
        }
        if (node.played <= book_depth_) {
            if (const auto score = probe_.book.score(node.own, node.filled)) {
                return *score;
            }
        }
        const Table::Hash hash = Table::hash(key_of(shape(), node.own, node.filled));
        const Bounds known = table_.find(hash);
        if (known.lowest >= target) {
            return known.lowest;
        }
        if (known.highest < target) {
            return known.highest;
        }
        const std::uint64_t before = nodes_;
        const int bound = try_moves(node, children, target);
        if (!stopped_) {
            table_.store(hash, bound >= target ? Bounds{.lowest = bound} : Bounds{.highest = bound},
                         nodes_ - before);
        }
        return bound;
    }

private:
    ARCADE_INLINE int try_moves(const Node& node, const Children<Board::most_columns>& children,
                                int target) {
        std::array<int, Board::most_columns> order;
        int count = 0;
        for (Cells rest = node.moves; rest != 0; rest = without_first(rest)) {
            const int column = shape().column_of(rest);
            table_.prefetch(
                Table::hash(key_of(shape(), node.theirs(), node.filled | first_of(rest))));
            const int off_centre = std::abs(2 * column + 1 - shape().columns);
            const int rank = (std::popcount(children.threats(column)) * 64 - off_centre) * 64 +
                             std::countr_zero(rest);
            int place = count++;
            for (; place > 0 && order[place - 1] < rank; --place) {
                order[place] = order[place - 1];
            }
            order[place] = rank;
        }
        int best = Bounds{}.lowest;
        for (int index = 0; index < count && best < target && !stopped_; ++index) {
            const Node child = children.child(shape(), node, Cells{1} << (order[index] & 63));
            best = std::max(best, -InstructionSet::descend(*this, child, 1 - target));
        }
        return best;
    }

    [[nodiscard]] ARCADE_INLINE const Shape& shape() const {
        return Board::is_standard ? standard_shape : probe_.shape;
    }

    [[gnu::noinline]] bool may_go_on() {
        next_check_ += probe_.allowance(nodes_);
        stopped_ = next_check_ == nodes_;
        return !stopped_;
    }

    const Probe& probe_;
    Table& table_;
    int book_depth_;
    std::uint64_t nodes_ = 0;
    std::uint64_t next_check_ = 0;
    bool stopped_ = false;
};

}  // namespace arcade::connect::solver
