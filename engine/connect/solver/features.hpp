#pragma once

#include <algorithm>
#include <array>

#include "engine/connect/solver/children.hpp"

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
    ARCADE_INLINE Features(const Root<Cells>& root, const Node<Cells>& node, int target)
        : node_(node),
          own_lines_(root.own_lines(node)),
          their_lines_(root.their_lines(node)),
          target_(target),
          first_((node.played & 1) * features_per_player) {}

    template <class Sink>
    ARCADE_INLINE void of_position(Sink& sink) const {
        add_lines(sink, Plane::own_ones, own_lines_, node_.own_lines, short_lines(node_.own_lines));
        add_lines(sink, Plane::their_ones, their_lines_, node_.their_lines,
                  short_lines(node_.their_lines));
        add_cells(sink, Plane::own_threats, node_.own_threats);
        add_cells(sink, Plane::their_threats, node_.their_threats);
        Cells playable = node_.filled + standard_shape.bottom;
#pragma GCC unroll 7
        for (int column = 0; column < standard_shape.columns; ++column) {
            add(sink, Plane::playable, index_of(playable));
            playable = without_first(playable);
        }

        // The target asks for a win, or for holding off a loss, by a certain move.
        const bool must_win = target_ > 0;
        const int winners_score = must_win ? target_ : 1 - target_;
        const int moves_left = 22 - winners_score - node_.played / 2;
        add(sink, Plane::aim, (must_win ? 0 : 32) + std::min(winners_score, 12));
        add(sink, Plane::aim, (must_win ? 16 : 48) + std::clamp(moves_left, 0, 15));
    }

    template <class Sink>
    ARCADE_INLINE void of_move(Sink& sink, const Children<Cells, 8>& children, int move) const {
        const int cell = children.cell(move);
        add(sink, Plane::move, cell);
        add_cells(sink, Plane::new_threats, children.threats(move) & ~node_.own_threats);
        add_lines(sink, Plane::extends_one, own_lines_, {},
                  own_lines_.through(cell) & node_.own_lines.ones());
        add_lines(sink, Plane::blocks_one, their_lines_, node_.their_lines,
                  their_lines_.through(cell) & short_lines(node_.their_lines));

        // The two pieces below stand in for the upright lines.
        const auto below = static_cast<int>((node_.own << 2 >> cell) & 3);
        add(sink, Plane::outcome, count_of(children.replies(move)));
        add(sink, Plane::outcome, 8 + std::min(count_of(children.danger(move)), 23));
        add(sink, Plane::outcome, 32 + (cell & 7) * 4 + below);
    }

private:
    /// Those with three pieces are told as threats.
    ARCADE_INLINE static Lines short_lines(LineCounts counts) {
        return counts.open & (counts.odd ^ counts.many);
    }

    template <class Sink>
    ARCADE_INLINE void add(Sink& sink, Plane plane, int index) const {
        sink.add(first_ + static_cast<Feature>(plane) * 64 + index);
    }

    template <class Sink>
    ARCADE_INLINE void add_cells(Sink& sink, Plane plane, Cells cells) const {
        for (; cells != 0; cells = without_first(cells)) {
            add(sink, plane, index_of(cells));
        }
    }

    /// The lines with two pieces go to the next plane. One loop's end is mispredicted, not two.
    template <class Sink>
    ARCADE_INLINE void add_lines(Sink& sink, Plane plane, const LineIndex<Cells>& index,
                                 LineCounts counts, Lines lines) const {
        for (; lines != 0; lines = without_first(lines)) {
            const int line = index_of(lines);
            add(sink, plane, static_cast<int>(counts.many >> line & 1) * 64 + index.name(line));
        }
    }

    const Node<Cells>& node_;
    const LineIndex<Cells>& own_lines_;
    const LineIndex<Cells>& their_lines_;
    int target_;
    Feature first_;
};

}  // namespace arcade::connect::solver
