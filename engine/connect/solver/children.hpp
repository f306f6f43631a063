#pragma once

#include <array>
#include <cstdint>

#include "engine/connect/solver/follow_up.hpp"
#include "engine/connect/solver/node.hpp"

namespace arcade::connect::solver {

/// What each move from a node leads to, worked out for four moves at once.
template <class Set, int MostMoves>
class Children {
public:
    ARCADE_INLINE Children(const Shape<Set>& shape, const Node<Set>& node)
        : all_((Moves{1} << count_of(node.moves)) - 1) {
        Lanes verdicts{};
        Lanes bits{1, 2, 4, 8};
        Set rest = node.moves;
        for (int group = 0; rest != 0; ++group, bits <<= lane_count) {
            std::array<Set, lane_count> moves;
#pragma GCC unroll 4
            for (int lane = 0; lane < lane_count; ++lane) {
                cells_[group * lane_count + lane] = static_cast<std::uint8_t>(index_of(rest));
                moves[lane] = first_of(rest);
                rest ^= moves[lane];
            }
            const Group& after = groups_[group] = group_after(shape, node, lanes_of(moves));
            verdicts |= if_none(folded(after.replies), bits) |
                        if_none(folded(after.danger), bits << holding_shift);
        }
        verdicts_ = united(verdicts);
    }

    [[nodiscard]] ARCADE_INLINE Moves all() const { return all_; }
    /// The moves that leave the opponent no safe reply.
    [[nodiscard]] ARCADE_INLINE Moves winning() const { return verdicts_ & all_; }
    /// The moves after which following up cannot lose.
    [[nodiscard]] ARCADE_INLINE Moves holding() const { return verdicts_ >> holding_shift & all_; }

    [[nodiscard]] ARCADE_INLINE int cell(int move) const { return cells_[move]; }
    [[nodiscard]] ARCADE_INLINE Set piece(int move) const { return read(&Group::piece, move); }
    [[nodiscard]] ARCADE_INLINE Set threats(int move) const { return read(&Group::threats, move); }
    [[nodiscard]] ARCADE_INLINE Set replies(int move) const { return read(&Group::replies, move); }
    [[nodiscard]] ARCADE_INLINE Set danger(int move) const { return read(&Group::danger, move); }

    [[nodiscard]] ARCADE_INLINE Node<Set> child(const Root<Set>& root, const Node<Set>& node,
                                                int move) const {
        return {.own = node.theirs(),
                .filled = node.filled | piece(move),
                .own_threats = node.their_threats & ~piece(move),
                .their_threats = threats(move),
                .moves = replies(move),
                .own_lines = node.their_lines.blocked(root.their_lines(node).through(cell(move))),
                .their_lines = node.own_lines.extended(root.own_lines(node).through(cell(move))),
                .played = node.played + 1,
                .last_cell = cell(move)};
    }

    /// The least that one of the holding moves scores.
    [[nodiscard]] ARCADE_INLINE int held_score(const Shape<Set>& shape, const Node<Set>& node,
                                               int move) const {
        const Set filled = node.filled | piece(move);
        const Shares shares = share_out(shape, node.own | piece(move), filled, threats(move),
                                        leaves_odd(shape, node));
        return followers_score(shape, shares, filled);
    }

private:
    using Vector = LanesOf<Set>;

    struct alignas(sizeof(Lanes)) Group {
        Vector piece;
        Vector threats;
        Vector replies;
        Vector danger;
    };

    static constexpr int holding_shift = 32;
    static_assert(MostMoves % lane_count == 0 && MostMoves <= holding_shift);

    ARCADE_INLINE static bool leaves_odd(const Shape<Set>& shape, const Node<Set>& node) {
        return ((shape.cells - node.played) & 1) == 0;
    }

    ARCADE_INLINE static Group group_after(const Shape<Set>& shape, const Node<Set>& node,
                                           Vector piece) {
        const Vector pieces = node.own | piece;
        const Vector filled = node.filled | piece;
        const Vector threats = threats_of(shape, pieces, filled);
        return {piece, threats, safe_moves(shape, filled, threats),
                dangers(shape, share_out(shape, pieces, filled, threats, leaves_odd(shape, node)))};
    }

    [[nodiscard]] ARCADE_INLINE Set read(Vector Group::* member, unsigned move) const {
        return (groups_[move / lane_count].*member)[move % lane_count];
    }

    std::array<Group, MostMoves / lane_count> groups_;
    std::array<std::uint8_t, MostMoves> cells_;
    Moves all_;
    Moves verdicts_;
};

}  // namespace arcade::connect::solver
