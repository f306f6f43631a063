#include "engine/connect/tutor/review_text.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "engine/connect/player_name.hpp"
#include "engine/connect/reasons/threats.hpp"

namespace arcade::connect {
namespace {

std::string played_cell(const Board& game, int index) {
    return cell_name(game.after(index + 1).last_cell().value(), game.shape());
}

std::string_view grade_note(const Turn& turn) {
    constexpr std::array<std::string_view, 4> notes{", which cannot be judged", ", a best move",
                                                    ", an inaccuracy", ", a mistake"};
    return notes.at(static_cast<std::size_t>(turn.grade));
}

/// How a notable turn ranks among others, from the most instructive.
enum class Teaching {
    one_move_ahead,
    two_moves_ahead,
    short_reason,
    too_late,
    bare_cell,
    no_reason
};

Teaching teaching_of(const Turn& turn) {
    const Fault fault = turn.reason.fault.value();
    // With the game lost in two anyway, the move to learn from was an earlier one.
    if (turn.values.complete() && turn.values.best() <= Forecast::loss_in(2)) {
        return Teaching::too_late;
    }
    if (is_tactical(fault)) {
        return fault <= Fault::under_threat ? Teaching::one_move_ahead : Teaching::two_moves_ahead;
    }
    if (fault < Fault::key_cell) {
        return Teaching::short_reason;
    }
    return fault == Fault::key_cell ? Teaching::bare_cell : Teaching::no_reason;
}

}  // namespace

std::string ReviewedGame::name(Side side) const {
    const std::string& given = names.at(static_cast<std::size_t>(side));
    return given == fmt::format("Player {}", mark(side))
               ? given
               : fmt::format("{} ({})", given, mark(side));
}

void ReviewedGame::set_swap_rule(bool was_used) {
    swap_rule = true;
    swapped = was_used;
    given_moves = 1;
}

bool ReviewedGame::is_own(const Turn& turn) const {
    return turn.index >= given_moves && std::ranges::count(own_sides, turn.side) > 0;
}

ReviewedGame reviewed(const Game& game, const std::string& own_name) {
    const Options& options = game.options();
    ReviewedGame subject{.board = game.board(),
                         .given_moves = options.start.move_count(),
                         .opener_colour = options.opener_colour};
    for (const Side side : {Side::o, Side::x}) {
        subject.names.at(static_cast<std::size_t>(side)) =
            player_name(options, side, own_name.empty() ? "You" : own_name);
        // Of two people with names, one may be the player and the other a visitor.
        const bool is_visitor =
            options.named() && options.names.at(static_cast<std::size_t>(other(side))) == own_name;
        if (!options.is_computer(side) && !is_visitor) {
            subject.own_sides.push_back(side);
        }
    }
    if (game.has_swap_rule()) {
        subject.set_swap_rule(game.swapped());
    }
    return subject;
}

std::vector<const Turn*> instructive_turns(const ReviewedGame& game, const Review& review) {
    std::vector<const Turn*> turns = review.notable_turns();
    std::erase_if(turns, [&](const Turn* turn) { return !game.is_own(*turn); });
    std::ranges::sort(turns, {}, [](const Turn* turn) {
        return std::tuple(teaching_of(*turn), turn->grade != Grade::mistake,
                          turn->reason.line.size(), -turn->index);
    });
    return turns;
}

const Turn* most_instructive_turn(const ReviewedGame& game, const Review& review) {
    std::vector<const Turn*> turns = instructive_turns(game, review);
    if (turns.empty()) {
        // A game that was typed in as a start may well be the player's own.
        turns = instructive_turns({.board = game.board, .own_sides = game.own_sides}, review);
    }
    return turns.empty() ? review.turning_point() : turns.front();
}

std::string turn_heading(const ReviewedGame& game, const Turn& turn) {
    return fmt::format("Move {}: {} played {}{}.", turn.index + 1, game.name(turn.side),
                       played_cell(game.board, turn.index), grade_note(turn));
}

std::string first_disc_heading(const ReviewedGame& game) {
    const Side dropper = game.swapped ? Side::x : Side::o;
    const std::string played =
        fmt::format("Move 1: {} played {}", game.name(dropper), played_cell(game.board, 0));
    return game.swapped ? fmt::format("{}, and {} took it over.", played, game.name(Side::o))
                        : played + ", and there was no swap.";
}

std::string accuracy_sentence(const ReviewedGame& game, const Review& review) {
    const std::optional<int> o = review.accuracy(Side::o).percent();
    const std::optional<int> x = review.accuracy(Side::x).percent();
    if (!o && !x) {
        return review.exact() ? "There is no accuracy: no choice mattered."
                              : "There is no accuracy: no choice could be judged.";
    }
    const auto of = [&](Side side, std::optional<int> percent) {
        return percent ? fmt::format("{} {}%", game.name(side), *percent)
                       : "none for " + game.name(side);
    };
    return fmt::format("Accuracy{}: {}, {}.",
                       review.exact() ? "" : ", on the choices that could be judged",
                       of(Side::o, o), of(Side::x, x));
}

std::string turning_point_sentence(const ReviewedGame& game, const Review& review) {
    const Turn* turn = review.turning_point();
    if (turn == nullptr) {
        return review.exact() ? "There is no turning point: no move changed the result."
                              : "No turning point was found.";
    }
    return fmt::format("The turning point is move {}, when {} played {}.", turn->index + 1,
                       game.name(turn->side), played_cell(game.board, turn->index));
}

std::string prospects(const Evaluation& evaluation) {
    const Forecast forecast = evaluation.forecast;
    if (forecast.outcome == Outcome::draw) {
        return evaluation.exact ? "Best play ties." : "Too deep to solve.";
    }
    return fmt::format("{} can win in {}{}.", forecast.outcome == Outcome::win ? 'O' : 'X',
                       forecast.moves, evaluation.exact ? "" : " at most");
}

std::string prospects(const Hints& hints) {
    const ColumnValues& values = hints.values();
    if (values.complete() || values.best() > Forecast{}) {
        const Forecast best = values.best().value();
        return prospects(Evaluation{hints.board().to_move() == Side::o ? best : best.reversed(),
                                    values.complete()});
    }
    return hints.has_values()
               ? fmt::format("Too deep to solve. A search suggests {}.", hints.choice().letter())
               : "Analysing…";
}

std::string line_letters(std::span<const Column> line) {
    std::string letters;
    for (const Column column : line) {
        letters += fmt::format("{}{}", letters.empty() ? "" : " ", column.letter());
    }
    return letters;
}

std::string threats_sentence(const Board& board) {
    std::string text;
    for (const Threat& threat : threats_of(board)) {
        text += (text.empty() ? "" : "; ") + describe(board, threat);
    }
    return text.empty() ? "Neither side has a threat." : fmt::format("Threats: {}.", text);
}

std::string values_sentence(const Board& board, const ColumnValues& values) {
    const std::vector<Column> columns = board.open_columns();
    std::string text;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const std::optional<Forecast> value = values.of(columns[index]);
        const bool is_last = index + 1 == columns.size();
        text += fmt::format("{} ", columns[index].letter());
        if (is_last || values.of(columns[index + 1]) != value) {
            text += (value ? to_string(*value) : "unknown") + (is_last ? "." : "; ");
        }
    }
    return text;
}

std::vector<std::string> review_report(
    const ReviewedGame& game, const Review& review,
    const std::function<std::string(std::string_view id)>& lesson_title) {
    std::vector<std::string> lines;
    if (game.swap_rule && game.board.move_count() > 0) {
        lines.push_back(first_disc_heading(game) + " " + first_disc_is_not_judged);
    }
    for (const Turn* turn : review.notable_turns()) {
        lines.push_back(turn_heading(game, *turn));
        lines.push_back("  " + turn->reason.text);
        lines.push_back("  " + values_sentence(game.board.after(turn->index), turn->values));
        lines.push_back(fmt::format("  Lesson: {}.", lesson_title(turn->reason.lesson)));
    }
    lines.push_back(accuracy_sentence(game, review));
    lines.push_back(turning_point_sentence(game, review));
    if (const std::vector<const Turn*> own = instructive_turns(game, review); !own.empty()) {
        lines.push_back(
            fmt::format("There is most to learn from move {}.", own.front()->index + 1));
    }
    return lines;
}

}  // namespace arcade::connect
