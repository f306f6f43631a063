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

constexpr std::string_view unnamed_player = "You";

/// For the middle of a sentence.
std::string name_within(const ReviewedGame& game, Side side) {
    std::string name = game.name(side);
    if (game.names.at(static_cast<std::size_t>(side)) == unnamed_player) {
        name.front() = 'y';
    }
    return name;
}

std::string_view grade_note(const Turn& turn) {
    if (turn.grade == Grade::unknown && !turn.chances.empty()) {
        return turn.is_doubtful() ? ", which looks doubtful" : "";
    }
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
    return given == sides.player(side) ? given : fmt::format("{} ({})", given, sides.of(side));
}

void ReviewedGame::set_sides(SideNames shown) {
    for (const Side side : {Side::o, Side::x}) {
        std::string& given = names.at(static_cast<std::size_t>(side));
        given = given == sides.player(side) ? shown.player(side) : given;
    }
    sides = std::move(shown);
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
            player_name(options, side, own_name.empty() ? std::string(unnamed_player) : own_name);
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
    if (!turns.empty()) {
        return turns.front();
    }
    const Turn* own =
        game.own_sides.size() == 1 ? review.most_doubtful(game.own_sides[0]) : nullptr;
    const Turn* first = own != nullptr ? own : review.turning_point();
    return first != nullptr ? first : review.most_doubtful();
}

std::string turn_heading(const ReviewedGame& game, const Turn& turn) {
    return fmt::format("Move {}: {} played {}{}.", turn.index + 1, game.name(turn.side),
                       played_cell(game.board, turn.index), grade_note(turn));
}

std::string turn_words(const Turn& turn) {
    if (turn.grade != Grade::unknown || turn.chances.empty()) {
        return turn.reason.text;
    }
    const Column preferred = most_promising(turn.values, turn.chances);
    const std::string rival = turn.chance_lost() > 0
                                  ? fmt::format(", where {} has {}", preferred.letter(),
                                                chance_text(turn.chances.at(preferred)))
                                  : ", and no column looks better";
    std::string estimate =
        fmt::format("Estimated chance: {}{}.", chance_text(turn.chances.at(turn.played)), rival);
    if (turn.values.of(turn.played)) {
        return turn.reason.text + (turn.is_doubtful() ? " " + estimate : "");
    }
    return estimate;
}

std::string first_disc_heading(const ReviewedGame& game) {
    const Side dropper = game.swapped ? Side::x : Side::o;
    const std::string played =
        fmt::format("Move 1: {} played {}", game.name(dropper), played_cell(game.board, 0));
    return game.swapped
               ? fmt::format("{}, and {} took it over.", played, name_within(game, Side::o))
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
        return percent ? fmt::format("{} {}%", name_within(game, side), *percent)
                       : "none for " + name_within(game, side);
    };
    return fmt::format("Accuracy{}: {}, {}.",
                       review.exact() ? "" : ", on the choices that could be judged",
                       of(Side::o, o), of(Side::x, x));
}

std::string turning_point_sentence(const ReviewedGame& game, const Review& review) {
    const auto when = [&](const Turn& turn) {
        return fmt::format("move {}, when {} played {}.", turn.index + 1,
                           name_within(game, turn.side), played_cell(game.board, turn.index));
    };
    const Turn* proved = review.turning_point();
    const Turn* estimated = review.most_doubtful();
    if (proved == nullptr && estimated == nullptr) {
        return review.exact() ? "There is no turning point: no move changed the result."
                              : "No turning point was found.";
    }
    return (proved != nullptr ? "The turning point is " + when(*proved)
                              : "No turning point was proved.") +
           (estimated != nullptr ? " By estimate, the greatest swing is " + when(*estimated) : "");
}

std::string prospects(const Evaluation& evaluation) {
    const Forecast forecast = evaluation.forecast;
    if (forecast.outcome != Outcome::draw) {
        return fmt::format("{} can win in {}{}.", forecast.outcome == Outcome::win ? 'O' : 'X',
                           forecast.moves, evaluation.exact ? "" : " at most");
    }
    if (const std::optional<int> chance = evaluation.chance) {
        return fmt::format("{}'s chance is {}, by estimate.", *chance < even_chance ? 'X' : 'O',
                           chance_text(std::max(*chance, 100 - *chance)));
    }
    return evaluation.exact ? "Best play ties." : "Too deep to solve.";
}

std::string prospects(const Hints& hints) {
    const ColumnValues& values = hints.values();
    if (values.complete() || values.best() > Forecast{}) {
        const Forecast best = values.best().value();
        return prospects(Evaluation{hints.board().to_move() == Side::o ? best : best.reversed(),
                                    values.complete()});
    }
    if (!hints.chances().empty()) {
        return prospects(Evaluation{
            .exact = false, .chance = chance_for_o(hints.board(), values, hints.chances())});
    }
    return hints.has_values() ? fmt::format("Too deep to solve. A search suggests column {}.",
                                            hints.choice().letter())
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

std::string values_sentence(const Board& board, const ColumnValues& values,
                            const Chances& chances) {
    const auto worth = [&](Column column) -> std::string {
        if (const std::optional<int> chance = shown_chance(values, chances, column)) {
            return chance_text(*chance);
        }
        return values.of(column) ? to_string(*values.of(column)) : "unknown";
    };
    const std::vector<Column> columns = board.open_columns();
    std::string text;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const bool is_last = index + 1 == columns.size();
        text += columns[index].letter();
        if (is_last || worth(columns[index + 1]) != worth(columns[index])) {
            text += ": " + worth(columns[index]) + (is_last ? "." : ";");
        }
        text += is_last ? "" : " ";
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
    for (const Turn* turn : review.marked_turns()) {
        if (game.own_sides.size() == 1 && turn->side != game.own_sides.front()) {
            continue;
        }
        lines.push_back(turn_heading(game, *turn));
        lines.push_back("  " + turn_words(*turn));
        lines.push_back(
            "  " + values_sentence(game.board.after(turn->index), turn->values, turn->chances));
        if (turn->is_notable()) {
            lines.push_back(fmt::format("  Lesson: {}.", lesson_title(turn->reason.lesson)));
        }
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
