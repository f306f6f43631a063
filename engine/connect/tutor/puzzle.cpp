#include "engine/connect/tutor/puzzle.hpp"

#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {
namespace {

struct ThemeWords {
    std::string_view name;
    std::string_view summary;
};

/// In the order of PuzzleTheme.
constexpr std::array<ThemeWords, puzzle_theme_count> theme_words{
    {{"winning move", "One disc completes a line."},
     {"block", "Your opponent is about to complete a line."},
     {"double threat", "One move makes two threats."},
     {"stacked threats", "The block opens a second threat, just above."},
     {"defence", "Find the one move that does not lose."},
     {"forcing moves", "The win begins with a threat that has to be answered."},
     {"zugzwang", "Your opponent runs out of safe moves."},
     {"quiet move", "The win begins with a move that threatens nothing yet."}}};

Result<Puzzle> parse_puzzle(std::string_view line) {
    const std::vector<std::string_view> words = split(line, ",");
    const bool is_whole = words.size() == 5;
    const int moves = is_whole ? parse_integer(words[1]).value_or(0) : 0;
    const int difficulty = is_whole ? parse_integer(words[3]).value_or(0) : 0;
    const auto theme = std::ranges::find(theme_words, is_whole ? words[4] : "", &ThemeWords::name) -
                       theme_words.begin();
    if (moves < 1 || moves > longest_puzzle || difficulty < 1 || theme == puzzle_theme_count) {
        return Error{fmt::format(
            "A puzzle is a position, a number from 1 to {}, a column, a rating and a theme.",
            longest_puzzle)};
    }
    const Result<Board> board = parse_position(words[0], Shape{});
    const Result<Column> solution = parse_column(words[2], Shape{});
    if (!board || !solution) {
        return board ? solution.error() : board.error();
    }
    if (Board solved = *board; !solved.drop(*solution)) {
        return Error{"Its solution cannot be played."};
    }
    return Puzzle{*board, moves, *solution, static_cast<PuzzleTheme>(theme), difficulty};
}

}  // namespace

std::string_view name_of(PuzzleTheme theme) {
    return theme_words[static_cast<int>(theme)].name;
}

std::string_view summary_of(PuzzleTheme theme) {
    return theme_words[static_cast<int>(theme)].summary;
}

std::string format_puzzle(const Puzzle& puzzle) {
    return fmt::format("{},{},{},{},{}", format_position(puzzle.board), puzzle.moves,
                       puzzle.solution.letter(), puzzle.difficulty, name_of(puzzle.theme));
}

std::string task_of(const Puzzle& puzzle) {
    return puzzle.goal() == PuzzleGoal::win ? fmt::format("Win in {}", puzzle.moves) : "Defend";
}

Result<std::vector<Puzzle>> parse_puzzles(std::string_view text) {
    std::vector<Puzzle> puzzles;
    for (const std::string_view line : split(text, "\r\n")) {
        if (line.starts_with('#')) {
            continue;
        }
        Result<Puzzle> puzzle = parse_puzzle(line);
        if (!puzzle) {
            return Error{fmt::format("Puzzle {}: {}", puzzles.size() + 1, puzzle.error().message)};
        }
        puzzles.push_back(*std::move(puzzle));
    }
    return puzzles;
}

std::optional<PuzzleReply> answer_puzzle_move(const Board& board, Column column, int moves_left,
                                              Computer& computer, const std::stop_token& stop) {
    Oracle& oracle = computer.oracle();
    const auto forecast = oracle.forecast(board, column, oracle.reach(board), stop);
    if (!forecast) {
        return std::nullopt;
    }
    Board next = board;
    if (*forecast < Forecast::win_in(moves_left) || !next.drop(column) || next.over()) {
        return PuzzleReply{*forecast};
    }
    const std::optional<Choice> defence = computer.choose(next, Level::perfect, Seed{}, stop);
    return defence ? std::optional(PuzzleReply{*forecast, defence->column}) : std::nullopt;
}

std::string why_it_fails(Column column, Forecast forecast, int moves_left) {
    if (forecast.outcome == Outcome::win) {
        return fmt::format("Column {} wins too, but in {}, not {}.", column.letter(),
                           forecast.moves, moves_left);
    }
    return forecast.outcome == Outcome::draw
               ? fmt::format("Column {} only ties.", column.letter())
               : fmt::format("Column {} loses in {}.", column.letter(), forecast.moves);
}

}  // namespace arcade::connect
