#include "app/tools/puzzles/miner.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace arcade::connect {
namespace {

/// A puzzle must be quick to prove, for the tests and for the player who tries a wrong move.
constexpr std::uint64_t most_nodes_a_column = 40'000;
constexpr int longest_defence = 6;
constexpr int fewest_pieces = 10;
/// With fewer moves that do not lose at once, guessing would do.
constexpr int fewest_safe_moves = 4;

bool can_win_at_once(const Board& board, Side side) {
    const std::vector<Column> open = board.open_columns();
    return std::ranges::any_of(open, [&](Column column) { return board.wins_with(side, column); });
}

class Miner {
public:
    Miner(PuzzleGoal goal, int of_each_length) : goal_(goal), of_each_length_(of_each_length) {}

    std::vector<Puzzle> run() {
        const int wanted = of_each_length_ * (longest() - shortest_puzzle + 1);
        for (std::uint64_t game = 0; std::ssize(found_) < wanted; ++game) {
            search_game(derive(static_cast<Seed>(goal_), game));
        }
        std::ranges::sort(found_, {}, [](const Rated& rated) {
            return std::tie(rated.difficulty, rated.puzzle.board.moves());
        });
        std::vector<Puzzle> puzzles;
        puzzles.reserve(found_.size());
        for (const Rated& rated : found_) {
            puzzles.push_back(rated.puzzle);
        }
        return puzzles;
    }

private:
    struct Rated {
        Puzzle puzzle;
        /// The length, then the winner's moves that threaten nothing, then the plausible moves.
        std::tuple<int, int, int> difficulty;
    };

    void search_game(Seed seed) {
        Board board;
        while (!board.over()) {
            const std::optional<Rated> rated = puzzle_in(board);
            if (rated && counts_[rated->puzzle.moves] < of_each_length_ &&
                seen_.insert(position_of(board).key()).second) {
                ++counts_[rated->puzzle.moves];
                found_.push_back(*rated);
                return;
            }
            play(board, Level::casual, seed);
        }
    }

    std::optional<Rated> puzzle_in(const Board& board) {
        if (board.move_count() < fewest_pieces || can_win_at_once(board, Side::o) ||
            can_win_at_once(board, Side::x)) {
            return std::nullopt;
        }
        std::vector<std::pair<Forecast, Column>> moves;
        int safe_moves = 0;
        for (const Column column : board.open_columns()) {
            const auto forecast =
                computer_.oracle().forecast(board, column, most_nodes_a_column, {});
            if (!forecast || (is_right(*forecast) && has_right_move(moves))) {
                return std::nullopt;
            }
            moves.emplace_back(*forecast, column);
            safe_moves += *forecast == Forecast::loss_in(1) ? 0 : 1;
        }
        if (!has_right_move(moves) || safe_moves < fewest_safe_moves) {
            return std::nullopt;
        }
        std::ranges::sort(moves, std::greater{});
        const auto [best, solution] = moves.front();
        const bool attacks = goal_ == PuzzleGoal::win;
        const int length = attacks ? best.moves : moves[1].first.moves;
        // A move that wins quickly is an attack, whatever else it does.
        if (length > longest() || (!attacks && best >= Forecast::win_in(longest_puzzle))) {
            return std::nullopt;
        }
        return Rated{{board, length, solution, goal_},
                     {length, attacks ? quiet_moves(board) : 0, safe_moves}};
    }

    [[nodiscard]] int longest() const {
        return goal_ == PuzzleGoal::win ? longest_puzzle : longest_defence;
    }

    [[nodiscard]] bool is_right(Forecast forecast) const {
        return forecast.outcome >= (goal_ == PuzzleGoal::win ? Outcome::win : Outcome::draw);
    }

    [[nodiscard]] bool has_right_move(const std::vector<std::pair<Forecast, Column>>& moves) const {
        return std::ranges::any_of(moves,
                                   [this](const auto& move) { return is_right(move.first); });
    }

    /// A threat leaves one reply to think about; a quiet move leaves them all.
    int quiet_moves(Board board) {
        const Side winner = board.to_move();
        int quiet = 0;
        for (play(board, Level::perfect, {}); !board.over(); play(board, Level::perfect, {})) {
            quiet += board.to_move() != winner && !can_win_at_once(board, winner) ? 1 : 0;
        }
        return quiet;
    }

    void play(Board& board, Level level, Seed seed) {
        std::ignore = board.drop(computer_.choose(board, level, seed).value().column);
    }

    PuzzleGoal goal_;
    int of_each_length_;
    Computer computer_;
    std::vector<Rated> found_;
    std::map<int, int> counts_;
    std::set<solver::WideCells> seen_;
};

}  // namespace

std::vector<Puzzle> mine_puzzles(PuzzleGoal goal, int of_each_length) {
    return Miner(goal, of_each_length).run();
}

}  // namespace arcade::connect
