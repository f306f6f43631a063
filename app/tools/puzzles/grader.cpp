#include "app/tools/puzzles/grader.hpp"

#include "engine/connect/matches/strength.hpp"
#include "engine/connect/reasons/threats.hpp"

namespace arcade::connect {
namespace {

constexpr int tries_a_rung = 12;

/// Whether the rung finds every move, against the longest defence.
bool solves(const Puzzle& puzzle, Level level, Computer& computer, Seed seed) {
    Board board = puzzle.board;
    for (int left = puzzle.moves;; --left) {
        const Column column = computer.choose(board, level, seed).value().column;
        if (left == puzzle.moves &&
            (column != puzzle.solution || puzzle.goal() == PuzzleGoal::hold)) {
            return column == puzzle.solution;
        }
        if (board.wins_with(board.to_move(), column)) {
            return true;
        }
        const auto defence = answer_puzzle_move(board, column, left, computer, {}).value().defence;
        if (!defence || !board.drop(column) || !board.drop(*defence)) {
            return false;
        }
    }
}

}  // namespace

PuzzleTheme theme_of(const Puzzle& puzzle, Computer& computer) {
    using enum PuzzleTheme;
    if (puzzle.goal() == PuzzleGoal::hold) {
        return puzzle.moves == 1 ? block : defence;
    }
    if (puzzle.moves == 1) {
        return winning_move;
    }
    // How many wins each of the winner's moves threatens, but for the one that wins.
    Board board = puzzle.board;
    const Side winner = board.to_move();
    std::vector<std::size_t> threats;
    while (std::ssize(threats) < puzzle.moves - 1) {
        std::ignore = board.drop(computer.choose(board, Level::perfect, {}).value().column);
        if (board.to_move() != winner) {
            threats.push_back(wins_in_one(board, winner).size());
        }
    }
    if (threats.back() == 0) {
        return zugzwang;
    }
    if (threats.back() == 1 && puzzle.moves <= 3) {
        return stacked_threats;
    }
    if (puzzle.moves == 2) {
        return double_threat;
    }
    return threats.front() > 0 ? forcing_moves : quiet_move;
}

int measure_difficulty(const Puzzle& puzzle, Computer& computer, Seed seed) {
    LadderResults results;
    for (const Level level : all_levels) {
        WinsAndLosses& against = results[static_cast<int>(level)];
        for (int attempt = 0; attempt < tries_a_rung; ++attempt) {
            // The perfect rung solves them all, and takes long to say so.
            const bool solved =
                level == Level::perfect || solves(puzzle, level, computer, derive(seed, attempt));
            ++(solved ? against.losses : against.wins);
        }
    }
    return StrengthEstimate(results).rating();
}

}  // namespace arcade::connect
