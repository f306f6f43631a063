#include "app/input/question_reader.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "engine/core/exported_text.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

using Line = LookAhead::Line;

constexpr std::size_t most_lines_in_header = 8;
constexpr std::size_t most_lines_in_row = 200;

/// A spreadsheet writes an empty row as its separators.
bool is_blank(std::string_view text) {
    text = trim(text);
    return text.find_first_not_of(",;|\"' \t") == std::string_view::npos || text == "\u3000" ||
           text == "\u200B";
}

/// A quick test that nearly every question fails and a header passes, by a name such as id or m1.
bool has_name(std::string_view text) {
    const auto is_letter = [](char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; };
    return std::ranges::adjacent_find(text, [&](char first, char second) {
               return is_letter(first) && (is_letter(second) || is_digit(second));
           }) != text.end();
}

/// A title has a word in it, or is a date. Anything else is a question, if a bad one.
bool could_be_title(std::string_view text) {
    return text.find_first_of("-/.:") != std::string_view::npos ||
           std::ranges::any_of(split(text, "0123456789,;|\t \""),
                               [](std::string_view word) { return word.size() > 2; });
}

}  // namespace

QuestionReader::QuestionReader(std::istream& in, bool is_file, const QuestionFormat& format,
                               std::optional<std::string> field)
    : lines_(in, is_file), rules_{.format = &format, .field = std::move(field)} {}

std::optional<Question> QuestionReader::next() {
    lines_.allow_waiting(true);
    return read();
}

std::optional<Question> QuestionReader::next_if_come() {
    lines_.allow_waiting(false);
    try {
        return read();
    } catch (const LookAhead::NotYet&) {
        return std::nullopt;
    }
}

std::optional<Question> QuestionReader::read() {
    while (const Line* line = lines_.line(0)) {
        if (!line->text) {
            Question refused{line->number, line->text.error()};
            lines_.drop(1);
            return refused;
        }
        if (is_skipped(*line)) {
            if (line->text->starts_with("sep=")) {
                rules_.separators = line->text->substr(4, 1);
            }
            is_after_gap_ = is_blank(*line->text);
            lines_.drop(1);
        } else if (titles_left_ == 0 || !take_titles()) {
            if (std::optional<Question> question = header_ ? read_row() : read_line()) {
                is_after_gap_ = false;
                return question;
            }
        }
    }
    return std::nullopt;
}

bool QuestionReader::is_skipped(const Line& line) const {
    if (!line.text) {
        return false;
    }
    const std::string_view text = *line.text;
    const std::size_t mark = text.find('#');
    if (mark == std::string_view::npos) {
        return is_blank(text) || is_markup_line(text) || (header_ && is_rule(text));
    }
    if (!is_blank(text.substr(0, mark)) || spreadsheet_error_in(text)) {
        return false;
    }
    // A table's first column may be called #, and hold #1 and #2.
    const std::string_view comment = text.substr(mark + 1);
    if (header_) {
        return comment.starts_with(' ') ||
               text.find(header_->separator()) == std::string_view::npos;
    }
    const std::size_t next = comment.find_first_not_of(" \"");
    const bool is_cell = next != std::string_view::npos &&
                         rules_.separators.find(comment[next]) != std::string::npos;
    return !is_cell || !Header::from(text, rules_);
}

/// The first line from that one on that is not skipped, if it is near and has come.
const Line* QuestionReader::content_from(std::size_t index) {
    for (const std::size_t end = index + most_title_lines; index < end; ++index) {
        const Line* line = lines_.line_if_come(index);
        if (line == nullptr || !is_skipped(*line)) {
            return line;
        }
    }
    return nullptr;
}

std::optional<QuestionReader::Found> QuestionReader::header_at(std::size_t index) {
    std::string text;
    for (std::size_t count = 1; count <= most_lines_in_header; ++count) {
        const Line* line = lines_.line_if_come(index + count - 1);
        if (line == nullptr || !line->text) {
            break;
        }
        text += *line->text;
        std::optional<Header> header = Header::from(text, rules_);
        const bool may_go_on = std::ranges::count(text, '"') % 2 == 1;
        if (header && (!may_go_on || header->is_settled())) {
            return Found{*std::move(header), index + count};
        }
        if (!may_go_on) {
            break;
        }
        text += '\n';
    }
    return std::nullopt;
}

/// Looks through the lines that come before the first question.
QuestionReader::Titles QuestionReader::survey_titles() {
    Titles titles;
    std::optional<Found>& best = titles.header;
    for (std::size_t index = 0; index < most_title_lines; ++index) {
        const Line* line = lines_.line_if_come(index);
        if (line == nullptr || !line->text || (best && best->header.is_settled())) {
            break;
        }
        if (is_skipped(*line)) {
            continue;
        }
        std::optional<Found> found = header_at(index);
        if (rules_.format->recognises(*line->text) && !(found && found->header.is_numbered())) {
            titles.are_over = index == 0;
            break;
        }
        if (!found && !could_be_title(*line->text)) {
            break;
        }
        if (found && (!best || found->header.likelihood() > best->header.likelihood() ||
                      (found->header.is_settled() && !best->header.fits(*line->text)))) {
            best = std::move(found);
        } else if (!best && titles.heading_end == 0 && is_list_heading(*line->text, rules_)) {
            // Words with nothing below them yet may be a mistake, whose writer is waiting.
            const bool is_sure = split(*line->text, " ").size() == 1 || rules_.field ||
                                 content_from(index + 1) != nullptr;
            titles.heading_end = is_sure ? index + 1 : 0;
        }
    }
    return titles;
}

/// Under labels that could be a title's words, it takes more than one line to make a table.
bool QuestionReader::has_rows(const Found& found) {
    const auto fits = [&](const Line* line) {
        return line != nullptr && line->text && found.header.fits(*line->text);
    };
    if (!fits(content_from(found.end))) {
        return false;
    }
    const Line* second = content_from(found.end + 1);
    return found.header.has_known_name() || second == nullptr || fits(second);
}

/// Takes the header or heading that comes before the first question, and the titles above it.
bool QuestionReader::take_titles() {
    if (std::optional<Header> above = std::exchange(lone_header_, {});
        above && above->fits(*lines_.line(0)->text)) {
        start_table({*std::move(above), 0});
        return true;
    }
    auto [best, heading_end, are_over] = survey_titles();
    if (best && (best->header.is_settled() || has_rows(*best))) {
        start_table(*std::move(best));
        return true;
    }
    if (heading_end > 0) {
        has_list_heading_ = true;
        lines_.drop(heading_end);
        return true;
    }
    titles_left_ = are_over ? 0 : titles_left_ - 1;
    // Labels with no row below them yet are a bad line, whose writer may be waiting to be told.
    if (best && best->end == 1 && best->header.has_known_name()) {
        lone_header_ = std::move(best->header);
    }
    return false;
}

void QuestionReader::start_table(Found found) {
    header_ = std::move(found.header);
    lines_.drop(found.end);
    titles_left_ = 0;
    is_first_row_ = true;
}

/// Files that were joined have a header at the start of each.
bool QuestionReader::take_later_header(const Question& question) {
    if (question.text && (!has_name(*question.text) || rules_.format->recognises(*question.text))) {
        return false;
    }
    std::optional<Found> found = has_name(*lines_.line(0)->text) ? header_at(0) : std::nullopt;
    if (!found || !found->header.can_follow(header_, is_first_row_, is_after_gap_)) {
        return false;
    }
    start_table(*std::move(found));
    return true;
}

std::optional<Question> QuestionReader::read_line() {
    const Line& line = *lines_.line(0);
    Question question{line.number, line.text};
    const bool may_have_cells = line.text->find_first_of(rules_.separators) != std::string::npos;
    if (may_have_cells && take_later_header(question)) {
        return std::nullopt;
    }
    lines_.drop(add_block(*question.text));
    if (rules_.field && !has_list_heading_) {
        question.text = Error{fmt::format("--field {} names a column, but this list has no header.",
                                          quote(*rules_.field))};
        question.refuses_all = true;
    }
    return question;
}

/// Adds to the next line's text any lines that belong with it. Returns how many there are in all.
std::size_t QuestionReader::add_block(std::string& text) {
    const std::size_t count = rules_.format->lines_of_block(text);
    std::string rest;
    for (std::size_t index = 1; index < count; ++index) {
        const Line* line = lines_.line_if_come(index);
        if (line == nullptr || !line->text || !rules_.format->continues_block(*line->text)) {
            return 1;
        }
        rest += '\n' + *line->text;
    }
    text += rest;
    return count;
}

/// The next row's cells, or none if its quotes are wrong, and how many lines it takes.
std::pair<Cells, std::size_t> QuestionReader::next_cells() {
    std::string text;
    for (std::size_t count = 1; count <= most_lines_in_row; ++count) {
        const Line* line = lines_.line(count - 1);
        if (line == nullptr || !line->text) {
            break;
        }
        text += *line->text;
        if (count == 1 || line->text->find('"') != std::string::npos) {
            if (std::optional<Cells> cells = split_cells(text, header_->separator())) {
                const std::size_t taken = cells->empty() ? 1 : count;
                return {*std::move(cells), taken};
            }
        }
        text += '\n';
    }
    return {{}, 1};
}

/// Other than totals.
bool QuestionReader::has_row_from(std::size_t index) {
    // Only the end of the input shows that a row is the last.
    const Line* line = lines_.line(index) == nullptr ? nullptr : content_from(index);
    if (line == nullptr || !line->text) {
        return line != nullptr;
    }
    const Cells cells = split_cells(*line->text, header_->separator()).value_or(Cells{});
    return cells.empty() || !is_totals(cells);
}

std::optional<Question> QuestionReader::read_row() {
    const std::int64_t number = lines_.line(0)->number;
    const auto [cells, count] = next_cells();
    if (cells.empty()) {
        lines_.drop(1);
        return Question{number, Error{"A quote opens a cell in this row, and is never closed."}};
    }
    std::optional<Question> question = header_->question(number, cells);
    if (take_later_header(*question)) {
        return std::nullopt;
    }
    if (is_totals(cells)) {
        question->text =
            Error{"This looks like a row of totals, but it is not the last. Remove it."};
        question->refuses_all = false;
        question = has_row_from(count) ? question : std::nullopt;
    } else if (is_first_row_ && could_be_units(*question)) {
        question->text = Error{
            "This row could be units or the empty board. Remove it, or for the "
            "empty board leave its other cells empty."};
    }
    is_first_row_ = false;
    lines_.drop(count);
    return question;
}

}  // namespace arcade::app
