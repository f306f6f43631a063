// Writes assets/connect/puzzles.txt to standard output. Players' marks and the puzzles' numbers
// rest on the old ones, so those are kept, and new ones follow them.

#include <iostream>

#include "app/tools/puzzles/grader.hpp"
#include "app/tools/puzzles/miner.hpp"
#include "assets/assets.hpp"

namespace {

namespace connect = arcade::connect;

void mine_what_is_missing(std::vector<connect::Puzzle>& puzzles) {
    using enum connect::PuzzleGoal;
    constexpr int longest_defence = 6;
    for (const connect::PuzzleGoal goal : {win, hold}) {
        for (int moves = 1; moves <= (goal == win ? connect::longest_puzzle : longest_defence);
             ++moves) {
            connect::mine_puzzles(puzzles, goal, moves, goal == win && moves > 1 ? 50 : 20);
        }
    }
}

}  // namespace

int main(int argc, char** /*argv*/) try {
    if (argc > 1) {
        std::cerr << "Usage: mine_puzzles > assets/connect/puzzles.txt\n";
        return 2;
    }
    std::vector<connect::Puzzle> puzzles =
        *connect::parse_puzzles(arcade::asset("connect/puzzles.txt"));
    mine_what_is_missing(puzzles);

    std::cout << "# Made by app/tools/puzzles. Each line: the moves so far, N, the only right "
                 "column, its\n"
                 "# measured difficulty and its theme. The column wins in N or, in a block or a "
                 "defence,\n"
                 "# every other loses within N.\n";
    connect::Computer computer;
    arcade::SeedSequence seeds{arcade::Seed{}};
    for (connect::Puzzle& puzzle : puzzles) {
        puzzle.theme = theme_of(puzzle, computer);
        puzzle.difficulty = measure_difficulty(puzzle, computer, seeds.next());
        std::cout << format_puzzle(puzzle) << '\n';
    }
    return std::cout.flush() ? 0 : 1;
} catch (const std::exception& failure) {
    std::cerr << "mine_puzzles: " << failure.what() << '\n';
    return 1;
}
