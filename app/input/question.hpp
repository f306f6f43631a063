#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/input/cells.hpp"
#include "engine/core/result.hpp"

namespace arcade::app {

/// A line of a list, or a row of a table.
struct Question {
    /// Of its first line, from 1.
    std::int64_t line_number = 0;
    /// As it would be written on a line of its own.
    Result<std::string> text;
    /// A table's other cells, each under a name of its own.
    std::optional<std::vector<std::pair<std::string, std::string>>> row;
    /// The error is about the whole input, so a person need be told it only once.
    bool refuses_all = false;
};

/// Indices into a row.
using Columns = std::vector<std::size_t>;

/// Where in a table's rows the question is.
struct Layout {
    Columns columns;
    /// Makes a question's text of the cells in those columns.
    std::function<Result<std::string>(Cells)> join;
};

/// What the reader needs to know of one kind of question.
class QuestionFormat {
public:
    QuestionFormat() = default;
    QuestionFormat(const QuestionFormat&) = delete;
    QuestionFormat& operator=(const QuestionFormat&) = delete;
    virtual ~QuestionFormat() = default;

    /// "the moves".
    [[nodiscard]] virtual std::string_view subject() const = 0;

    /// Whether the text is meant as a question or a part of one, and so is no title or label.
    [[nodiscard]] virtual bool recognises(std::string_view text) const = 0;

    /// Whether a list of these questions could have that name above it. Names are in lower case.
    [[nodiscard]] virtual bool is_heading(std::string_view name) const = 0;

    /// Nothing unless the header's names settle it. `chosen` has any columns that --field names.
    [[nodiscard]] virtual std::optional<Layout> layout(const Cells& names,
                                                       const Columns& chosen) const = 0;

    /// How many lines of a list make up a question that starts like this, if the rest continue it.
    [[nodiscard]] virtual std::size_t lines_of_block(std::string_view /*line*/) const { return 1; }
    [[nodiscard]] virtual bool continues_block(std::string_view /*line*/) const { return false; }

    /// Whether a file is to be read through once, with `preview`, before its first answer.
    [[nodiscard]] virtual bool needs_preview() const { return false; }
    virtual void preview(const Question& /*question*/) {}

    /// Takes each question that has a text, and refuses one that others show would be misread.
    virtual void check(Question& /*question*/) {}
};

}  // namespace arcade::app
