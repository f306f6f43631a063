#include <algorithm>
#include <array>
#include <mutex>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/commands/connect_commands.hpp"
#include "app/commands/position_lines.hpp"
#include "app/commands/solution.hpp"
#include "assets/assets.hpp"
#include "engine/connect/computer/oracle.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/solver/solver.hpp"

namespace arcade::app {
namespace {

namespace solver = connect::solver;

constexpr int most_table_megabytes = 65'536;
constexpr double most_seconds_to_solve = 1'000'000;

/// A solver for each thread, all on one table.
class Solvers {
public:
    Solvers(const solver::Options& options, solver::Size size)
        : first_(options), threads_(options.threads), size_(size) {}

    solver::Solver& of(const Task& task) {
        // Sharing takes the whole table at once, which a lone position may never need.
        if (!task.is_alone) {
            std::call_once(shared_, [&] {
                first_.set_threads(1);
                while (std::ssize(others_) < threads_ - 1) {
                    others_.push_back(first_.sibling(size_));
                }
            });
        }
        solver::Solver& own = task.thread == 0 ? first_ : others_[task.thread - 1];
        own.set_threads(task.is_alone ? threads_ : 1);
        return own;
    }

private:
    solver::Solver first_;
    std::vector<solver::Solver> others_;
    std::once_flag shared_;
    int threads_;
    solver::Size size_;
};

std::string solution_as_text(const connect::Board& board, const Solution& solution,
                             bool with_stats) {
    const auto word = [](std::optional<int> score) { return score ? std::to_string(*score) : "?"; };
    std::string text = format_position(board);
    for (int index = 0; index < std::ssize(solution.columns); ++index) {
        text += ' ' + (board.landing({index}) ? word(solution.columns[index]) : "-");
    }
    if (solution.columns.empty()) {
        text += ' ' + word(solution.score);
    }
    return with_stats ? fmt::format("{} {} {}", text, solution.nodes, solution.time.count()) : text;
}

std::string solution_as_json(const connect::Board& board, const Solution& solution,
                             bool with_stats) {
    const auto value = [](std::optional<int> score) {
        return score ? std::to_string(*score) : "null";
    };
    std::string text =
        fmt::format(R"({{"moves":"{}","score":{})", format_position(board), value(solution.score));
    if (!solution.columns.empty()) {
        std::vector<std::string> scores(solution.columns.size());
        std::ranges::transform(solution.columns, scores.begin(), value);
        text += fmt::format(R"(,"scores":[{}])", fmt::join(scores, ","));
    }
    if (with_stats) {
        text +=
            fmt::format(R"(,"nodes":{},"microseconds":{})", solution.nodes, solution.time.count());
    }
    return text + '}';
}

Status compare_score(const connect::PositionLine& line, std::optional<int> score, bool is_weak) {
    if (!line.expected_score) {
        return {};
    }
    if (!score) {
        return Error{"The score was not found in time, so it was not checked."};
    }
    const int expected = *line.expected_score;
    if (is_weak || line.expects_outcome) {
        constexpr std::array outcomes = {"a loss", "a draw", "a win"};
        if (solver::sign_of(*score) != solver::sign_of(expected)) {
            return Error{fmt::format("For the side to move this is {}, not {}.",
                                     outcomes[solver::sign_of(*score) + 1],
                                     outcomes[solver::sign_of(expected) + 1])};
        }
    } else if (*score != expected) {
        return Error{fmt::format("The score is {}, not {}.", *score, expected)};
    }
    return {};
}

solver::Options solver_options(const Arguments& arguments, solver::Size size) {
    solver::Options options;
    options.threads = threads_from(arguments);
    const auto least = static_cast<int>(solver::smallest_table_bytes(size) >> 20);
    if (const auto megabytes = arguments.integer("--table-size", least, most_table_megabytes)) {
        options.table_bytes = static_cast<std::size_t>(*megabytes) << 20;
    }
    if (!arguments.has("--no-book")) {
        options.book = *solver::Book::from(asset("connect/book.bin"));
    }
    return options;
}

ExitStatus run_solve(const Arguments& arguments, const Streams& streams) {
    const connect::Shape shape = shape_from(arguments);
    if (const auto empty = solver::Position::from({shape.rows, shape.columns}); !empty) {
        throw UsageError(empty.error().message);
    }
    const solver::Size size{shape.rows, shape.columns};
    Solvers solvers(solver_options(arguments, size), size);
    const Wanted wanted{.every_column = arguments.has("--all"),
                        .is_weak = arguments.has("--weak"),
                        .seconds = arguments.seconds("--time-limit", 0.001, most_seconds_to_solve)};
    const bool is_fresh = arguments.has("--fresh");
    const bool with_stats = arguments.has("--stats");
    const auto write = arguments.has("--json") ? solution_as_json : solution_as_text;
    const auto answer = [&](const connect::PositionLine& line, const Task& task) -> Answer {
        solver::Solver& solver = solvers.of(task);
        if (is_fresh) {
            solver.clear();
        }
        StatusLine status(streams);
        const Solution solution = find_solution(solver, connect::position_of(line.board), wanted,
                                                task.is_alone ? &status : nullptr);
        return {write(line.board, solution, with_stats),
                compare_score(line, solution.score, wanted.is_weak)};
    };
    try {
        // A table cannot be emptied while other positions use it.
        return answer_positions(arguments, streams,
                                {.shape = shape, .with_score = arguments.has("--check")},
                                {.threads = is_fresh ? 1 : threads_from(arguments)}, answer);
    } catch (const std::bad_alloc&) {
        throw std::runtime_error("There is not enough memory. Try a smaller --table-size.");
    }
}

}  // namespace

Command solve_command() {
    return {.name = "solve",
            .summary = "Print the exact score of each Connect Four position",
            .options = with_position_options(
                {{"--all", "", "Print the score of playing each column, - for a full one"},
                 {"--weak", "", "Print only who wins: 1, 0 or -1"},
                 {"--time-limit", "SECONDS", "For each position; one that needs more gets ?"},
                 {"--check", "", "Each line ends with its score; fail if that is wrong"},
                 {"--no-book", "", "Search without the opening book"},
                 {"--fresh", "", "Empty the table before each position, untimed"},
                 {"--stats", "", "Also print the nodes searched and the microseconds"},
                 {"--table-size", "MB", "The most memory for the table; 64 by default"},
                 {"--rows", "R", "The board's height; 6 by default"},
                 {"--columns", "C", "Its width; 7 by default. (R + 1) x C is at most 128"}},
                "Positions, one a line, such as 4453"),
            .run = run_solve};
}

}  // namespace arcade::app
