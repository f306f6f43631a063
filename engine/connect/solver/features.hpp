#pragma once

#include <algorithm>
#include <array>

#include "engine/connect/solver/children.hpp"
#include "engine/connect/solver/standard_lines.hpp"

namespace arcade::connect::solver {

/// The kinds of fact that the network is told. Each has up to 64 cases: cells, lines or counts.
enum class Plane {
    // About the position. A line counts only if it is free of the other player's pieces.
    own_ones,
    own_twos,
    their_ones,
    their_twos,
    own_threats,
    their_threats,
    playable,
    aim,
    // About one move.
    move,
    new_threats,
    extends_one,
    blocks_one,
    blocks_two,
    outcome,
    count,
};

/// One fact, as the number of its row of weights. Each player has a set of planes, since the
/// rows that are worth having differ between them.
using Feature = unsigned;
inline constexpr Feature features_per_player = static_cast<Feature>(Plane::count) * 64;
inline constexpr Feature feature_count = 2 * features_per_player;

/// Tells a `Sink`, through its add(Feature), the facts about a node of the standard board.
class Features {
public:
    ARCADE_INLINE Features(const Node& node, int target)
        : node_(node), target_(target), first_((node.played & 1) * features_per_player) {
        const LineCounts own(node.own);
        const LineCounts theirs(node.theirs());
        own_ones_ = own.one & ~theirs.any;
        own_twos_ = own.two & ~theirs.any;
        their_ones_ = theirs.one & ~own.any;
        their_twos_ = theirs.two & ~own.any;
    }

    template <class Sink>
    ARCADE_INLINE void of_position(Sink& sink) const {
        add_each(sink, Plane::own_ones, own_ones_);
        add_each(sink, Plane::own_twos, own_twos_);
        add_each(sink, Plane::their_ones, their_ones_);
        add_each(sink, Plane::their_twos, their_twos_);
        add_each(sink, Plane::own_threats, node_.own_threats);
        add_each(sink, Plane::their_threats, node_.their_threats);
        add_each(sink, Plane::playable, node_.filled + standard_shape.bottom);

        // The target asks for a win, or for holding off a loss, by a certain move.
        const bool must_win = target_ > 0;
        const int winners_score = must_win ? target_ : 1 - target_;
        const int moves_left = 22 - winners_score - node_.played / 2;
        add(sink, Plane::aim, (must_win ? 0 : 32) + std::min(winners_score, 12));
        add(sink, Plane::aim, (must_win ? 16 : 48) + std::clamp(moves_left, 0, 15));
    }

    template <class Sink>
    ARCADE_INLINE void of_move(Sink& sink, const Children<8>& children, int cell) const {
        const int column = cell >> 3;
        add(sink, Plane::move, cell);
        add_each(sink, Plane::new_threats, children.threats(column) & ~node_.own_threats);
        add_each(sink, Plane::extends_one, lines_through[cell] & own_ones_);
        add_each(sink, Plane::blocks_one, lines_through[cell] & their_ones_);
        add_each(sink, Plane::blocks_two, lines_through[cell] & their_twos_);

        // The two pieces below stand in for the upright lines.
        const auto below = static_cast<int>((node_.own << 2 >> cell) & 3);
        add(sink, Plane::outcome, std::popcount(children.replies(column)));
        add(sink, Plane::outcome, 8 + std::min(std::popcount(children.danger(column)), 23));
        add(sink, Plane::outcome, 32 + (cell & 7) * 4 + below);
    }

private:
    template <class Sink>
    ARCADE_INLINE void add(Sink& sink, Plane plane, int index) const {
        sink.add(first_ + static_cast<Feature>(plane) * 64 + index);
    }

    template <class Sink>
    ARCADE_INLINE void add_each(Sink& sink, Plane plane, std::uint64_t set) const {
        for (; set != 0; set = without_first(set)) {
            add(sink, plane, std::countr_zero(set));
        }
    }

    const Node& node_;
    int target_;
    Feature first_;
    Lines own_ones_;
    Lines own_twos_;
    Lines their_ones_;
    Lines their_twos_;
};

}  // namespace arcade::connect::solver
