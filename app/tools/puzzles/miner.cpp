#include "app/tools/puzzles/miner.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace arcade::connect {
namespace {

/// A puzzle must be quick to prove, for the tests and for the player who tries a wrong move.
constexpr std::uint64_t most_nodes_a_column = 40'000;
constexpr int fewest_pieces = 10;
/// With fewer moves that do not lose at once, guessing would do.
constexpr int fewest_safe_moves = 4;

bool can_win_at_once(const Board& board, Side side) {
    const std::vector<Column> open = board.open_columns();
    return std::ranges::any_of(open, [&](Column column) { return board.wins_with(side, column); });
}

class Miner {
public:
    explicit Miner(int of_each_length) : of_each_length_(of_each_length) {}

    std::vector<Puzzle> run() {
        const int wanted = of_each_length_ * (longest_puzzle - shortest_puzzle + 1);
        for (std::uint64_t game = 0; std::ssize(found_) < wanted; ++game) {
            search_game(derive(Seed{}, game));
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
        std::optional<Puzzle> puzzle;
        int safe_moves = 0;
        for (const Column column : board.open_columns()) {
            const auto forecast =
                computer_.oracle().forecast(board, column, most_nodes_a_column, {});
            if (!forecast || (forecast->outcome == Outcome::win && puzzle)) {
                return std::nullopt;
            }
            if (forecast->outcome == Outcome::win) {
                puzzle = {board, forecast->moves, column};
            }
            safe_moves += *forecast == Forecast::loss_in(1) ? 0 : 1;
        }
        if (!puzzle || puzzle->moves > longest_puzzle || safe_moves < fewest_safe_moves) {
            return std::nullopt;
        }
        return Rated{*puzzle, {puzzle->moves, quiet_moves(board), safe_moves}};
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

    int of_each_length_;
    Computer computer_;
    std::vector<Rated> found_;
    std::map<int, int> counts_;
    std::set<std::uint64_t> seen_;
};

}  // namespace

std::vector<Puzzle> mine_puzzles(int of_each_length) {
    return Miner(of_each_length).run();
}

}  // namespace arcade::connect
