#include "app/tools/puzzles/miner.hpp"

#include <algorithm>
#include <set>

#include "engine/connect/computer/computer.hpp"
#include "engine/connect/reasons/threats.hpp"

namespace arcade::connect {
namespace {

/// A puzzle must be quick to prove, for the tests and for the player who tries a wrong move.
constexpr std::uint64_t most_nodes_a_column = 40'000;
constexpr int fewest_pieces = 10;
/// With fewer moves that look playable, guessing would do.
constexpr int fewest_choices = 4;

/// The puzzle of that goal and length that the position is, if it is one.
std::optional<Puzzle> puzzle_in(const Board& board, PuzzleGoal goal, int moves, Oracle& oracle) {
    const bool attacks = goal == PuzzleGoal::win;
    const bool wins_now = !wins_in_one(board, board.to_move()).empty();
    const bool must_block = !wins_in_one(board, other(board.to_move())).empty();
    if (board.move_count() < fewest_pieces || (wins_now || must_block) != (moves == 1)) {
        return std::nullopt;
    }
    std::vector<std::pair<Forecast, Column>> values;
    int choices = 0;
    for (const Column column : board.open_columns()) {
        const auto forecast = oracle.forecast(board, column, most_nodes_a_column, {});
        if (!forecast) {
            return std::nullopt;
        }
        values.emplace_back(*forecast, column);
        choices += moves == 1 || *forecast != Forecast::loss_in(1) ? 1 : 0;
    }
    if (choices < fewest_choices) {
        return std::nullopt;
    }
    std::ranges::sort(values, std::greater{});
    const auto [best, solution] = values[0];
    const Forecast second = values[1].first;
    // A move that wins quickly is an attack, whatever else it does.
    const bool fits = attacks
                          ? best == Forecast::win_in(moves) && second.outcome != Outcome::win
                          : second == Forecast::loss_in(moves) && best.outcome != Outcome::loss &&
                                best < Forecast::win_in(longest_puzzle);
    const PuzzleTheme theme = attacks ? PuzzleTheme::winning_move : PuzzleTheme::defence;
    return fits ? std::optional(Puzzle{board, moves, solution, theme}) : std::nullopt;
}

}  // namespace

void mine_puzzles(std::vector<Puzzle>& puzzles, PuzzleGoal goal, int moves, int wanted) {
    std::set<solver::WideCells> seen;
    for (const Puzzle& puzzle : puzzles) {
        seen.insert(position_of(puzzle.board).key());
        wanted -= puzzle.goal() == goal && puzzle.moves == moves ? 1 : 0;
    }
    Computer computer;
    for (SeedSequence seeds(derive(static_cast<Seed>(goal), moves)); wanted > 0;) {
        const Seed seed = seeds.next();
        for (Board board; !board.over();) {
            const std::optional<Puzzle> puzzle = puzzle_in(board, goal, moves, computer.oracle());
            if (puzzle && seen.insert(position_of(board).key()).second) {
                puzzles.push_back(*puzzle);
                --wanted;
                break;
            }
            std::ignore = board.drop(computer.choose(board, Level::casual, seed).value().column);
        }
    }
}

}  // namespace arcade::connect
