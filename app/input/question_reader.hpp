#pragma once

#include <cstddef>
#include <iosfwd>
#include <optional>
#include <string>
#include <utility>

#include "app/input/header.hpp"
#include "app/input/look_ahead.hpp"
#include "app/input/question.hpp"

namespace arcade::app {

/// Reads the questions of a list or a table, in constant memory. It passes over comments, titles,
/// headers and totals, and gives every other line back, as a question or an error.
class QuestionReader {
public:
    /// `field` is --field. The format outlives the reader.
    QuestionReader(std::istream& in, bool is_file, const QuestionFormat& format,
                   std::optional<std::string> field);

    /// Nothing at the end, or when reading fails, which the stream's `bad()` tells apart.
    [[nodiscard]] std::optional<Question> next();

    /// The same, but also nothing if that would mean waiting for a pipe.
    [[nodiscard]] std::optional<Question> next_if_come();

private:
    static constexpr std::size_t most_title_lines = 50;

    /// A header, and the index of the line after it.
    struct Found {
        Header header;
        std::size_t end;
    };

    struct Titles {
        /// The likeliest.
        std::optional<Found> header;
        /// The index of the line after a list's heading, or 0.
        std::size_t heading_end = 0;
        /// The next line is a question.
        bool are_over = false;
    };

    [[nodiscard]] std::optional<Question> read();
    [[nodiscard]] bool is_skipped(const LookAhead::Line& line) const;
    [[nodiscard]] const LookAhead::Line* content_from(std::size_t index);
    [[nodiscard]] std::optional<Found> header_at(std::size_t index);
    [[nodiscard]] Titles survey_titles();
    [[nodiscard]] bool has_rows(const Found& found);
    [[nodiscard]] bool take_titles();
    void start_table(Found found);
    [[nodiscard]] bool take_later_header(const Question& question);
    [[nodiscard]] std::optional<Question> read_line();
    [[nodiscard]] std::size_t add_block(std::string& text);
    [[nodiscard]] std::pair<Cells, std::size_t> next_cells();
    [[nodiscard]] bool has_row_from(std::size_t index);
    [[nodiscard]] std::optional<Question> read_row();

    LookAhead lines_;
    HeaderRules rules_;
    std::optional<Header> header_;
    /// The last line, if it would be a header with a row below it.
    std::optional<Header> lone_header_;
    /// How many more bad lines may come before the search for titles is given up.
    std::size_t titles_left_ = most_title_lines;
    bool has_list_heading_ = false;
    bool is_first_row_ = false;
    bool is_after_gap_ = false;
};

}  // namespace arcade::app
