// Writes assets/connect/puzzles.txt to standard output.

#include <exception>
#include <iostream>

#include "app/tools/puzzles/miner.hpp"

int main(int argc, char** /*argv*/) try {
    if (argc > 1) {
        std::cerr << "Usage: mine_puzzles > assets/connect/puzzles.txt\n";
        return 2;
    }
    constexpr int of_each_length = 50;
    std::cout
        << "# Made by app/tools/puzzles. Each line: the moves so far, the N of \"win in N\",\n"
           "# and the only column that wins.\n";
    for (const auto& puzzle : arcade::connect::mine_puzzles(of_each_length)) {
        std::cout << format_puzzle(puzzle) << '\n';
    }
    return std::cout.flush() ? 0 : 1;
} catch (const std::exception& failure) {
    std::cerr << "mine_puzzles: " << failure.what() << '\n';
    return 1;
}
