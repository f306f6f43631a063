#include "engine/connect/solver/endgame.hpp"

#include <algorithm>
#include <array>

#include "engine/connect/solver/follow_up.hpp"

namespace arcade::connect::solver {
namespace {

constexpr int most_empty_cells = 13;
/// About as long as the full search takes to set itself up.
constexpr std::uint64_t most_endgame_nodes = 2000;

/// Alpha-beta, with no table.
class Endgame {
public:
    struct Turn {
        Cells own;
        Cells filled;
        Cells moves;  ///< The safe ones.
    };

    Endgame(Size size, std::uint64_t most_nodes) : shape_(size), most_nodes_(most_nodes) {}

    EndgameResult solve(Cells own, Cells filled) {
        const Cells moves = safe_moves(shape_, filled, threats_of(shape_, own ^ filled, filled));
        const int played = count_of(filled);
        const int score = search({own, filled, moves}, played, -shape_.win_on(played + 4),
                                 shape_.win_on(played + 3));
        return {ran_out_ ? std::nullopt : std::optional(score), nodes_};
    }

private:
    /// The score, or the nearer bound if it is outside them.
    int search(const Turn& turn, int played, int lowest, int highest) {
        ran_out_ = nodes_ == most_nodes_;
        if (ran_out_) {
            return lowest;
        }
        ++nodes_;
        lowest = std::max(lowest, -shape_.win_on(played + 4));
        std::array<Turn, most_empty_cells> replies;
        std::size_t count = 0;
        for (Cells rest = turn.moves; rest != 0; rest = without_first(rest)) {
            const Cells pieces = turn.own | first_of(rest);
            const Cells filled = turn.filled | first_of(rest);
            const Cells threats = threats_of(shape_, pieces, filled);
            replies[count] = {pieces ^ filled, filled, safe_moves(shape_, filled, threats)};
            if (replies[count].moves == 0) {
                return shape_.win_on(played + 3);
            }
            const bool leaves_odd = (shape_.cells - played) % 2 == 0;
            if (lowest < 0 &&
                dangers(shape_, share_out(shape_, pieces, filled, threats, leaves_odd)) == 0) {
                lowest = 0;
            }
            // A forced reply is the quickest to search.
            std::swap(replies[count],
                      replies[without_first(replies[count].moves) == 0 ? 0 : count]);
            ++count;
        }
        highest = std::min(highest, shape_.win_on(played + 5));
        for (std::size_t index = 0; index < count && lowest < highest; ++index) {
            lowest = std::max(lowest, -search(replies[index], played + 1, -highest, -lowest));
        }
        return lowest;
    }

    Shape<Cells> shape_;
    std::uint64_t most_nodes_;
    std::uint64_t nodes_ = 0;
    bool ran_out_ = false;
};

}  // namespace

EndgameResult solve_endgame(const Position& position, std::uint64_t most_nodes) {
    if (!fits<Cells>(position.size()) ||
        position.shape().cells - position.moves_played() > most_empty_cells) {
        return {};
    }
    return Endgame(position.size(), std::min(most_nodes, most_endgame_nodes))
        .solve(low_word(position.own()), low_word(position.filled()));
}

}  // namespace arcade::connect::solver
