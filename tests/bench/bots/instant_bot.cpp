// A bot for the classic board that takes no time to think: it plays the leftmost open column.

#include <algorithm>
#include <iostream>
#include <string>

int main() {
    std::ios::sync_with_stdio(false);
    for (std::string moves; std::getline(std::cin, moves);) {
        char column = '1';
        while (std::ranges::count(moves, column) == 6) {
            ++column;
        }
        std::cout << column << '\n' << std::flush;
    }
}
