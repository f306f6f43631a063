// Writes assets/connect/puzzles.txt to standard output.

#include <exception>
#include <iostream>
#include <utility>

#include "app/tools/puzzles/miner.hpp"

int main(int argc, char** /*argv*/) try {
    if (argc > 1) {
        std::cerr << "Usage: mine_puzzles > assets/connect/puzzles.txt\n";
        return 2;
    }
    using arcade::connect::PuzzleGoal;
    std::cout
        << "# Made by app/tools/puzzles. Each line: the moves so far, N, and the only column\n"
           "# that wins, in N. With \"hold\", every other column loses within N.\n";
    for (const auto& [goal, of_each_length] :
         {std::pair(PuzzleGoal::win, 50), std::pair(PuzzleGoal::hold, 20)}) {
        for (const auto& puzzle : arcade::connect::mine_puzzles(goal, of_each_length)) {
            std::cout << format_puzzle(puzzle) << '\n';
        }
    }
    return std::cout.flush() ? 0 : 1;
} catch (const std::exception& failure) {
    std::cerr << "mine_puzzles: " << failure.what() << '\n';
    return 1;
}
