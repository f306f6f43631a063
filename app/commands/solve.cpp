#include <algorithm>
#include <chrono>
#include <ostream>

#include <fmt/core.h>

#include "app/commands/connect_commands.hpp"
#include "app/commands/position_lines.hpp"
#include "app/commands/status_line.hpp"
#include "assets/assets.hpp"
#include "engine/connect/computer/oracle.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/solver/solver.hpp"

namespace arcade::app {
namespace {

namespace solver = connect::solver;

constexpr int most_solver_threads = 64;
constexpr int most_table_megabytes = 65'536;

/// For solving the position itself, or else the one after a column, whose score is the opponent's.
solver::Limits reporting_to(StatusLine& status,
                            std::optional<connect::Column> column = std::nullopt) {
    if (!status.visible()) {
        return {};
    }
    return {.on_progress = [&status, column](const solver::Progress& progress) {
        status.show(fmt::format("{}: between {} and {}, after {} million positions",
                                column ? fmt::format("Column {}", column->number()) : "Score",
                                column ? -progress.highest : progress.lowest,
                                column ? -progress.lowest : progress.highest,
                                progress.nodes / 1'000'000));
    }};
}

struct Solution {
    int score;
    std::string text;  ///< What follows the moves on the line of output.
};

Solution solve_position(solver::Solver& solver, const solver::Position& position,
                        const Streams& streams) {
    StatusLine status(streams);
    const int score = solver.solve(position, reporting_to(status)).value();
    return {score, " " + std::to_string(score)};
}

Solution solve_columns(solver::Solver& solver, const solver::Position& position,
                       const Streams& streams) {
    StatusLine status(streams);
    Solution solution{.score = score_of_loss_in(position, 1)};
    for (int column = 0; column < position.size().columns; ++column) {
        if (!position.can_play(column)) {
            solution.text += " -";
            continue;
        }
        const int score =
            solver.solve_move(position, column, reporting_to(status, connect::Column{column}))
                .value();
        solution.score = std::max(solution.score, score);
        solution.text += " " + std::to_string(score);
    }
    return solution;
}

Status answer_with_score(solver::Solver& solver, const connect::PositionLine& line,
                         const Arguments& arguments, const Streams& streams) {
    if (arguments.has("--fresh")) {
        solver.clear();
    }
    const solver::Position position = connect::position_of(line.board);
    const auto solve = arguments.has("--all") ? solve_columns : solve_position;
    const std::uint64_t nodes_before = solver.nodes();
    const auto start = std::chrono::steady_clock::now();
    const Solution solution = solve(solver, position, streams);
    const auto elapsed =
        std::chrono::round<std::chrono::microseconds>(std::chrono::steady_clock::now() - start);

    streams.out << format_position(line.board) << solution.text;
    if (arguments.has("--stats")) {
        streams.out << ' ' << solver.nodes() - nodes_before << ' ' << elapsed.count();
    }
    streams.out << '\n';
    if (line.expected_score.value_or(solution.score) != solution.score) {
        return Error{fmt::format("The score is {}, not {}.", solution.score, *line.expected_score)};
    }
    return {};
}

solver::Options solver_options(const Arguments& arguments, solver::Size size) {
    solver::Options options;
    options.threads = arguments.integer("--threads", 1, most_solver_threads).value_or(1);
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
    solver::Solver solver(solver_options(arguments, {shape.rows, shape.columns}));
    const connect::LineFormat format{.shape = shape, .with_score = arguments.has("--check")};
    try {
        return answer_positions(arguments, streams, format, [&](const connect::PositionLine& line) {
            return answer_with_score(solver, line, arguments, streams);
        });
    } catch (const std::bad_alloc&) {
        throw std::runtime_error("There is not enough memory. Try a smaller --table-size.");
    }
}

}  // namespace

Command solve_command() {
    return {.name = "solve",
            .summary = "Print the exact score of each Connect Four position",
            .options = {{"--all", "", "Print the score of playing each column, - for a full one"},
                        {"--check", "", "Each line ends with its score; fail if that is wrong"},
                        {"--no-book", "", "Search without the opening book"},
                        {"--fresh", "", "Empty the table before each position, untimed"},
                        {"--stats", "", "Also print the nodes searched and the microseconds"},
                        {"--threads", "N", "How many threads search, up to 64; 1 by default"},
                        {"--table-size", "MB", "The most memory for the table; 64 by default"},
                        {"--rows", "R", "The board's height; 6 by default"},
                        {"--columns", "C", "Its width; 7 by default. (R + 1) x C is at most 128"},
                        position_file_option()},
            .run = run_solve};
}

}  // namespace arcade::app
