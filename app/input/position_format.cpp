#include "app/input/position_format.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "app/input/column_names.hpp"
#include "app/input/position_layout.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

/// Whether a list of bare numbers has a move in the rightmost column.
bool names_last_column(std::string_view text, const connect::LineFormat& format) {
    text = trim(text.substr(0, text.find('#')));
    const std::string_view moves =
        format.with_score ? text.substr(0, text.find_last_of(",; \t\n")) : text;
    return moves.find(std::to_string(format.shape.columns)) != std::string_view::npos &&
           moves.find_first_not_of("0123456789,;-[]\" \t") == std::string_view::npos;
}

}  // namespace

bool PositionFormat::recognises(std::string_view text) const {
    const connect::Shape shape = line_.shape;
    if (read_grid(text, shape)) {
        return true;
    }
    for (const bool with_score : {false, true}) {
        if (connect::parse_position_line(text, {shape, with_score, true, line_.from})) {
            return true;
        }
    }
    const Result<std::vector<std::string>> words = connect::position_words(text);
    return words && looks_like_grid(*words, shape) &&
           text.find_first_of("3456789") == std::string_view::npos;
}

bool PositionFormat::is_heading(std::string_view name) const {
    return names_positions(name) || is_among(name, {"move", "game", "games", "opening", "openings",
                                                    "line", "board", "grid"});
}

std::optional<Layout> PositionFormat::layout(const Cells& names, const Columns& chosen) const {
    return position_layout(names, chosen, line_);
}

bool PositionFormat::continues_block(std::string_view line) const {
    const connect::Shape row{.rows = 1, .columns = line_.shape.columns};
    if (line.find_first_not_of("012-.,;[]()|\" \t") != std::string_view::npos) {
        return false;
    }
    const std::optional<connect::WrittenGrid> written = read_grid(line, row);
    return written && written->rest.empty();
}

/// A row of 1s and 2s is a list of moves, unless the rows above it show otherwise.
bool PositionFormat::starts_grid(std::string_view line) const {
    // A narrow board's games have no other digits than a grid's.
    const bool is_narrow = line_.shape.columns <= 3 && line_.from == connect::CountFrom::zero;
    return !is_narrow && line.find('0') != std::string_view::npos && continues_block(line) &&
           !connect::parse_position_line(line, {.shape = line_.shape, .may_be_over = true});
}

std::size_t PositionFormat::lines_of_block(std::string_view line) const {
    return starts_grid(line) ? line_.shape.rows : 1;
}

bool PositionFormat::shows_zero(std::string_view text) const {
    if (text.find('0') == std::string_view::npos || read_grid(text, line_.shape)) {
        return false;
    }
    const Result<std::vector<std::string>> words = connect::position_words(text);
    if (!words || words->empty()) {
        return false;
    }
    return counts_from_zero(std::span(*words).first(words->size() - (line_.with_score ? 1 : 0)),
                            line_.shape);
}

void PositionFormat::tally(const Question& question) {
    if (shows_zero(*question.text)) {
        ++lead_of_zero_;
        first_zero_line_ = first_zero_line_.value_or(question.line_number);
    } else if (names_last_column(*question.text, line_)) {
        --lead_of_zero_;
    }
}

void PositionFormat::preview(const Question& question) {
    is_previewed_ = true;
    tally(question);
}

void PositionFormat::check(Question& question) {
    const std::string& text = *question.text;
    if (last_grid_line_ == question.line_number - 1 && continues_block(text)) {
        last_grid_line_ = question.line_number;
        question.text = grid_refusal(line_.shape);
        return;
    }
    if (starts_grid(text) && !parse_position_line(text, line_)) {
        last_grid_line_ = question.line_number;
    }
    if (is_counting_known_) {
        return;
    }
    // Among games that use the last column a 0 is a slip. But what a pipe has shown stays shown.
    const auto counts_from_zero = [&] { return first_zero_line_ && lead_of_zero_ >= 0; };
    if (!is_previewed_ && !counts_from_zero()) {
        tally(question);
    }
    // A line that is wrong in some other way keeps its own cause, as does one whose 0 may be a
    // score.
    if (counts_from_zero() &&
        ((shows_zero(text) && !text.ends_with(" 0")) || parse_position_line(text, line_))) {
        question.text = Error{fmt::format(
            "This list seems to count from 0, as line {} shows, and columns start at 1. If it "
            "does, add --from 0; if not, --from 1.",
            *first_zero_line_)};
        question.refuses_all = true;
    }
}

}  // namespace arcade::app
