#include "tests/bench/opponent/estimates.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <vector>

#include <fmt/core.h>

#include "engine/connect/computer/estimates.hpp"
#include "engine/connect/computer/swap_rule.hpp"
#include "engine/connect/mirror.hpp"
#include "engine/connect/network/search.hpp"
#include "tests/support/connect_match.hpp"

namespace arcade::connect {
namespace {

constexpr std::uint64_t nodes_to_settle = 20'000'000;

/// The network's search, with enough leaning that no two games are alike.
Contestant quick_network(int nodes) {
    return [nodes](const Board& board, Seed seed) {
        Random random(derive(seed, board.move_count()));
        network::Leanings leanings{};
        std::ranges::generate(leanings, [&] { return random.below(network::unit_one / 4); });
        const solver::Position position = position_of(board);
        network::Search search(network::Evaluator(position.size()), nodes);
        return Column{search.run(position, nodes, {}, leanings).value().columns.front()};
    };
}

/// Both are percentages, for the side that made the move.
struct Checked {
    int chance = 0;
    int points = 0;
};

struct Stage {
    Shape shape;
    int fewest_moves = 0;
    int most_moves = 0;
};

/// Nothing for a move that the solver cannot settle.
std::optional<Checked> check_a_move(Computer& computer, Stage stage, Random& random) {
    const Contestant player = quick_network(300);
    for (;;) {
        const Seed seed{random.next()};
        const int moves =
            stage.fewest_moves + random.below(stage.most_moves - stage.fewest_moves + 1);
        const Board game = play_out(unfinished_game(4, seed, stage.shape), player, player, seed);
        if (game.move_count() <= moves + 4) {
            continue;
        }
        Board board = game.after(moves);
        const Column column = random.pick(board.open_columns());
        const int chance = estimated_chance(board, column, {}).value();
        std::ignore = board.drop(column);
        // Most random moves are plainly lost, and would make the check an easy one.
        if (board.over() || (std::abs(chance - even_chance) > 45 && random.chance(90))) {
            continue;
        }
        const std::optional<Outcome> reply = computer.oracle().outcome(board, nodes_to_settle, {});
        return reply ? std::optional(Checked{chance, 100 - even_chance * static_cast<int>(*reply)})
                     : std::nullopt;
    }
}

/// The power of the odds that fits best: above 1 where the chances are too timid.
double best_power(const std::vector<Checked>& checked) {
    const auto slope_at = [&](double power) {
        double slope = 0;
        for (const auto [chance, points] : checked) {
            const double log_odds = std::log(chance / (100.0 - chance));
            slope += log_odds * (points / 100.0 - 1 / (1 + std::exp(-power * log_odds)));
        }
        return slope;
    };
    double power = 0.25;
    while (power < 4 && slope_at(power) > 0) {
        power += 0.01;
    }
    return power;
}

void print_bands(const std::vector<Checked>& checked) {
    struct Band {
        int count = 0;
        double chances = 0;
        double points = 0;
    };
    std::array<Band, 5> bands{};
    for (const auto [chance, points] : checked) {
        Band& band = bands.at(chance / 20);
        band = {band.count + 1, band.chances + chance, band.points + points};
    }
    double error = 0;
    for (const Band& band : bands) {
        const int count = std::max(band.count, 1);
        fmt::print("  {:5} moves at {:4.1f}% took {:4.1f}%\n", band.count, band.chances / count,
                   band.points / count);
        error += std::abs(band.chances - band.points) / static_cast<double>(checked.size());
    }
    fmt::print("  mean gap {:.1f} points; the odds fit best to the power {:.2f}\n", error,
               best_power(checked));
    std::fflush(stdout);
}

}  // namespace

void check_calibration(Computer& computer, int moves, Seed seed) {
    Random random(seed);
    for (const Stage stage : {Stage{{}, 2, 8}, {{4, 8, 8}, 20, 23}, {{4, 7, 9}, 21, 24}}) {
        std::vector<Checked> checked;
        for (int move = 0; move < moves; ++move) {
            if (const std::optional<Checked> one = check_a_move(computer, stage, random)) {
                checked.push_back(*one);
            }
        }
        fmt::print("{}x{} after {} to {} moves, with {} unsolved\n", stage.shape.columns,
                   stage.shape.rows, stage.fewest_moves, stage.most_moves,
                   moves - std::ssize(checked));
        print_bands(checked);
    }
}

void check_swaps(Computer& computer, int games) {
    const Contestant player = quick_network(3'000);
    for (const Shape shape :
         {Shape{4, 8, 8}, {4, 7, 9}, {4, 7, 7}, {4, 6, 8}, {4, 6, 9}, {4, 7, 8}}) {
        Random random(Seed{});
        const Column even = even_first_disc(shape, computer.oracle(), random, {}).value();
        fmt::print("{}x{}, where it opens in {}\n", shape.columns, shape.rows,
                   std::min(even, mirrored(even, shape)).letter());
        for (Column column; column <= mirrored(column, shape); ++column.index) {
            Board start(shape);
            std::ignore = start.drop(column);
            double points = 0;
            for (int game = 0; game < games; ++game) {
                const auto winner = play_out(start, player, player, Seed{random.next()}).winner();
                points += winner ? static_cast<double>(winner == Side::o) : 0.5;
            }
            const int worth = first_disc_worth(shape, column, computer.oracle(), {}).value();
            fmt::print("  {} is worth {:4} and {}; the opener takes {:.0f}%\n", column.letter(),
                       worth, worth > 0 ? "taken" : "left", 100 * points / games);
            std::fflush(stdout);
        }
    }
}

}  // namespace arcade::connect
