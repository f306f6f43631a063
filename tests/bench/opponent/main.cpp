// How long the computer players take to reply, and how they rank.
// docs/measurements.md has the results.

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <exception>
#include <functional>
#include <thread>

#include <fmt/core.h>

#include "assets/assets.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/opponent.hpp"
#include "engine/connect/tutor/hints.hpp"
#include "engine/core/text.hpp"
#include "tests/bench/opponent/estimates.hpp"
#include "tests/support/connect_match.hpp"

namespace arcade::connect {
namespace {

/// Times one level's replies, in processor time so that other programs disturb it little.
class Stopwatch {
public:
    Stopwatch(Computer& computer, Level level) : computer_(computer), level_(level) {}

    Column operator()(const Board& board, Seed seed) {
        const std::clock_t start = std::clock();
        const Choice choice = computer_.choose(board, level_, seed).value();
        const double taken = 1000 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        if (millis_.empty() || taken > millis_.back()) {
            slowest_ = board;
        }
        millis_.insert(std::ranges::upper_bound(millis_, taken), taken);
        inexact_ += choice.exact ? 0 : 1;
        return choice.column;
    }

    [[nodiscard]] double percentile(std::size_t percent) const {
        return millis_[(millis_.size() - 1) * percent / 100];
    }
    [[nodiscard]] std::size_t replies() const { return millis_.size(); }
    [[nodiscard]] int inexact() const { return inexact_; }
    [[nodiscard]] const Board& slowest() const { return slowest_; }

private:
    Computer& computer_;
    Level level_;
    /// In rising order.
    std::vector<double> millis_;
    int inexact_ = 0;
    Board slowest_;
};

void time_perfect(Computer& computer, int games) {
    Stopwatch watch(computer, Level::perfect);
    for (int game = 0; game < games; ++game) {
        const Contestant perfect = std::ref(watch);
        const Contestant opponent = contestant(computer, spread_of_levels[game % 3]);
        const bool opens = game % 2 == 0;
        play_out(Board{}, opens ? perfect : opponent, opens ? opponent : perfect,
                 derive(Seed{}, game));
    }
    fmt::print("{} games, {} replies, {} inexact\n", games, watch.replies(), watch.inexact());
    fmt::print(
        "median {:.1f} ms, 90th percentile {:.1f} ms, 99th {:.0f} ms, worst {:.0f} ms at {}\n",
        watch.percentile(50), watch.percentile(90), watch.percentile(99), watch.percentile(100),
        format_position(watch.slowest()));
}

/// Times replies spread over a whole game between casual players.
double worst_reply(Computer& computer, Level level, Shape shape, int samples) {
    const Contestant casual = contestant(computer, Level::casual);
    const Board game = play_out(Board(shape), casual, casual, Seed{1});
    Stopwatch watch(computer, level);
    for (int sample = 0; sample < samples; ++sample) {
        watch(game.after(sample * game.move_count() / samples), Seed{1});
    }
    return watch.percentile(100);
}

void time_worst(Computer& computer, int samples) {
    std::vector<Shape> shapes = {{4, 6, 7}, {4, 4, 7}, {4, 7, 4}, {4, 7, 8}, {4, 6, 9}};
    for (int connect = 2; connect <= most_columns; ++connect) {
        shapes.push_back({connect, most_rows, most_columns});
    }
    fmt::print("Worst reply in ms, for rungs 1 to 10\n");
    for (const Shape shape : shapes) {
        fmt::print("{:2} on {:2}x{:<2}", shape.connect, shape.columns, shape.rows);
        for (const Level level : all_levels) {
            fmt::print("{:8.1f}", worst_reply(computer, level, shape, samples));
        }
        fmt::print("\n");
    }
}

/// The fewest moves of a finished game from which every later position has an exact answer.
int exact_from(const Board& game, const std::function<bool(const Board&)>& is_exact) {
    int moves = game.move_count();
    while (moves > 0 && is_exact(game.after(moves - 1))) {
        --moves;
    }
    return moves;
}

/// A new computer for each question, so that no table holds the answers for later positions.
bool has_exact_reply(const Board& board) {
    return Computer().choose(board, Level::perfect, Seed{}).value().exact;
}

bool has_exact_hints(const Board& board) {
    Computer computer;
    return !completed(Hints(board), computer).suggestion();
}

std::string median_and_range(std::vector<int> numbers) {
    std::ranges::sort(numbers);
    return fmt::format("{} ({} to {})", numbers[numbers.size() / 2], numbers.front(),
                       numbers.back());
}

/// After four random moves, `strong` plays itself.
void find_reach(Computer& computer, int games) {
    fmt::print("Moves played before every answer is exact: median (range)\n");
    const Contestant strong = contestant(computer, Level::strong);
    for (const Shape shape :
         {Shape{4, 7, 7}, {4, 6, 8}, {4, 6, 9}, {4, 7, 8}, {4, 8, 8}, {4, 7, 9}}) {
        std::vector<int> replies;
        std::vector<int> hints;
        for (int game = 0; game < games; ++game) {
            const Seed seed = derive(Seed{}, game);
            const Board end = play_out(unfinished_game(4, seed, shape), strong, strong, seed);
            replies.push_back(exact_from(end, has_exact_reply));
            hints.push_back(exact_from(end, has_exact_hints));
        }
        fmt::print("{}x{}: the reply {}, every column {}\n", shape.columns, shape.rows,
                   median_and_range(replies), median_and_range(hints));
        std::fflush(stdout);
    }
}

/// The difference in rating at which this share of the points is expected.
double rating_gap(double percent) {
    return 400 * std::log10(percent / (100 - percent));
}

/// Whether every rung takes between 58% and 82% of the points from the one below.
bool play_ladder(Computer& computer, int games) {
    fmt::print("Rung 1 takes {:.1f}% from the reflex bot\n",
               match_points(contestant(computer, Level::beginner), reflex_move, games));
    bool even = true;
    std::vector<double> ratings{0};
    for (std::size_t index = 1; index < all_levels.size(); ++index) {
        const double share = match_points(contestant(computer, all_levels[index]),
                                          contestant(computer, all_levels[index - 1]), games);
        const bool within = share >= 58 && share <= 82;
        fmt::print("Rung {} takes {:.1f}% from rung {}{}\n", index + 1, share, index,
                   within ? "" : ", which is not within 58% to 82%");
        std::fflush(stdout);
        even = even && within;
        ratings.push_back(ratings.back() + rating_gap(share));
    }
    const double offset = Rating{}.value - ratings[rung_of(Level::casual) - 1];
    for (const Level level : all_levels) {
        fmt::print("{:2} {:20} measured {:4.0f}, rated {:4}\n", rung_of(level),
                   opponent_at(level).full_name(), ratings[rung_of(level) - 1] + offset,
                   opponent_at(level).strength);
    }
    return even;
}

/// Stops the solver at moments spread over the first half second of the empty board.
void time_stops(int stops) {
    using Clock = std::chrono::steady_clock;
    for (const int threads : {1, 2}) {
        std::chrono::duration<double, std::milli> worst{};
        for (int stop = 0; stop < stops; ++stop) {
            solver::Solver solver({.threads = threads});
            std::jthread search([&](const std::stop_token& token) {
                std::ignore = solver.solve({}, {.stop = token});
            });
            std::this_thread::sleep_for(std::chrono::milliseconds(500) * stop / stops);
            const Clock::time_point asked = Clock::now();
            search.request_stop();
            search.join();
            worst = std::max<decltype(worst)>(worst, Clock::now() - asked);
        }
        fmt::print("{}: the slowest stop took {:.1f} ms\n", counted(threads, "thread"),
                   worst.count());
    }
}

int run(const std::vector<std::string_view>& arguments) {
    const int count = arguments.size() == 2 ? parse_integer(arguments[1]).value_or(0) : 0;
    const std::string_view task = count > 0 ? arguments[0] : "";
    Computer computer(asset("connect/book.bin"));
    if (task == "perfect") {
        time_perfect(computer, count);
    } else if (task == "worst") {
        time_worst(computer, count);
    } else if (task == "reach") {
        find_reach(computer, count);
    } else if (task == "ladder") {
        return play_ladder(computer, count) ? 0 : 1;
    } else if (task == "fit" || task == "calibration") {
        check_calibration(computer, count, task == "fit" ? Seed{1} : Seed{2});
    } else if (task == "swap") {
        check_swaps(computer, count);
    } else if (task == "stop") {
        time_stops(count);
    } else {
        fmt::print(
            stderr,
            "Usage: bench_opponent perfect GAMES | worst POSITIONS | reach GAMES | ladder GAMES | "
            "fit MOVES | calibration MOVES | swap GAMES | stop TIMES\n");
        return 2;
    }
    return 0;
}

}  // namespace
}  // namespace arcade::connect

int main(int argc, char** argv) try {
    return arcade::connect::run({argv + 1, argv + argc});
} catch (const std::exception& failure) {
    std::fprintf(stderr, "bench_opponent: %s\n", failure.what());
    return 1;
}
