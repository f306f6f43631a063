#include "app/tools/repertoire/lines.hpp"

#include <algorithm>
#include <map>

#include "engine/connect/notation.hpp"

namespace arcade::connect {
namespace {

/// Each of these rungs is asked for its reply with this many seeds.
constexpr std::array defenders{Level::fox, Level::strong, Level::robot, Level::perfect};
constexpr int seeds_each = 3;
/// Beyond this a position is so rare that Zero alone is asked, to save time.
constexpr double rare = 1e-4;

/// Any reply that does not lose at once has 1, and doubles for each step. The longest defences
/// gain one step, the top rungs' choices up to four, and Zero's two more.
void weigh_replies(RepertoireMove& move, const Board& after, bool is_rare, Computer& computer) {
    std::map<Column, int> votes;
    std::map<Column, bool> is_zeros;
    for (const Level level : std::span(defenders).last(is_rare ? 1 : defenders.size())) {
        for (int seed = 0; seed < (is_rare ? 1 : seeds_each); ++seed) {
            const Column reply = computer.choose(after, level, derive({}, seed)).value().column;
            ++votes[reply];
            is_zeros[reply] = is_zeros[reply] || level == Level::perfect;
        }
    }
    Oracle& oracle = computer.oracle();
    const std::optional<Forecast> longest = oracle.forecast(after, {});
    for (const Cell cell : cells_in(move.after().safe_moves())) {
        const Column reply = cell.column;
        const bool holds_out = oracle.forecast(after, reply, oracle.reach(after), {}) == longest;
        const int steps = (holds_out ? 1 : 0) + (is_zeros[reply] ? 2 : 0) +
                          (votes[reply] > 0 ? 2 : 0) + (votes[reply] > seeds_each ? 1 : 0);
        move.likelihood[reply.index] = static_cast<std::uint8_t>(1 + steps);
    }
}

/// A position that the lines so far lead to.
struct Reached {
    Board board;
    /// The share of games that come to it by that board's moves, and by any.
    double likeliest = 0;
    double share = 0;
};

}  // namespace

std::string repertoire_lines(const ChosenMoves& moves, Computer& computer) {
    std::string text;
    for (std::vector<Reached> level{{Board(), 1, 1}}; !level.empty();) {
        std::ranges::stable_sort(level, std::greater{}, &Reached::share);
        std::map<Cells, Reached> next_level;
        for (const auto& [board, likeliest, share] : level) {
            const StandardPosition position = StandardPosition::of(board);
            RepertoireMove move = moves.at(position.key());
            move = move.position == position ? move : move.mirrored();
            Board after = board;
            std::ignore = after.drop(column_of(move.move));
            if (!move.spare) {
                weigh_replies(move, after, share < rare, computer);
            }
            text += format_repertoire_move(format_position(board), move) + "\n";

            for (const Column reply : after.open_columns()) {
                Board next = after;
                std::ignore = next.drop(reply);
                const Cells key = StandardPosition::of(next).key();
                if (move.share_of(reply) > 0 && moves.contains(key)) {
                    Reached& reached = next_level[key];
                    reached.share += share * move.share_of(reply);
                    if (likeliest * move.share_of(reply) > reached.likeliest) {
                        reached.likeliest = likeliest * move.share_of(reply);
                        reached.board = next;
                    }
                }
            }
        }
        level.clear();
        for (const auto& [key, reached] : next_level) {
            level.push_back(reached);
        }
    }
    return text;
}

}  // namespace arcade::connect
