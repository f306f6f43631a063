// Prints the positions on which docs/measurements.md times the solver.

#include <cstdio>
#include <exception>

#include <fmt/core.h>

#include "assets/assets.hpp"
#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"
#include "tests/support/connect_match.hpp"

namespace arcade::connect {
namespace {

constexpr int random_moves = 4;

/// After a few random moves, `strong` plays itself.
void print_middle_games(Computer& computer, Shape shape, int moves, int count) {
    for (std::uint64_t game = 0; count > 0; ++game) {
        const Seed seed = derive(Seed{}, game);
        Board board = unfinished_game(random_moves, seed, shape);
        while (board.move_count() < moves && !board.over()) {
            std::ignore = board.drop(contestant(computer, Level::strong)(board, seed));
        }
        if (!board.over()) {
            fmt::print("{}\n", format_position(board));
            --count;
        }
    }
}

/// Two to eight random moves, and then the opponents that had no part in choosing the book.
void print_games(Computer& computer, int games) {
    static constexpr std::array levels{Level::parrot, Level::crab, Level::giraffe, Level::tortoise,
                                       Level::fox};
    for (int game = 0; game < games; ++game) {
        const Seed seed = derive(Seed{}, game);
        const Board end = play_out(unfinished_game(2 + game % 7, seed, Shape{}),
                                   contestant(computer, levels[game % 5]),
                                   contestant(computer, levels[game / 5 % 5]), seed);
        for (int moves = 0; moves < end.move_count(); ++moves) {
            fmt::print("{}\n", format_position(end.after(moves)));
        }
    }
}

int run(const std::vector<std::string_view>& arguments) {
    std::vector<int> numbers;
    for (std::size_t index = 1; index < arguments.size(); ++index) {
        numbers.push_back(parse_integer(arguments[index]).value_or(0));
    }
    Computer computer(asset("connect/book.bin"));
    if (numbers.size() == 1 && arguments[0] == "games") {
        print_games(computer, numbers[0]);
        return 0;
    }
    if (numbers.size() == 4 && arguments[0] == "middle") {
        const Shape shape{.rows = numbers[1], .columns = numbers[0]};
        if (check_shape(shape) && numbers[2] >= random_moves && numbers[2] < shape.cells()) {
            print_middle_games(computer, shape, numbers[2], numbers[3]);
            return 0;
        }
    }
    fmt::print(stderr, "Usage: bench_positions games COUNT | middle COLUMNS ROWS MOVES COUNT\n");
    return 2;
}

}  // namespace
}  // namespace arcade::connect

int main(int argc, char** argv) try {
    return arcade::connect::run({argv + 1, argv + argc});
} catch (const std::exception& failure) {
    std::fprintf(stderr, "bench_positions: %s\n", failure.what());
    return 1;
}
