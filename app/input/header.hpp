#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "app/input/question.hpp"

namespace arcade::app {

/// What decides how a header is read.
struct HeaderRules {
    const QuestionFormat* format = nullptr;
    /// From --field.
    std::optional<std::string> field;
    /// Those that a table may have.
    std::string separators = ",;\t|";
};

/// A table's header row, which says how to read the rows below it.
class Header {
public:
    /// Nothing unless the text has several cells, and they are labels.
    [[nodiscard]] static std::optional<Header> from(std::string_view text,
                                                    const HeaderRules& rules);

    [[nodiscard]] char separator() const { return separator_; }

    /// Whether it says which columns hold the question. If not, every row is refused.
    [[nodiscard]] bool is_settled() const { return layout_.has_value(); }

    /// Whether any label is a name that tables often have.
    [[nodiscard]] bool has_known_name() const { return known_ > 0; }
    /// Whether the labels count up from 0, which a list of moves could do too.
    [[nodiscard]] bool is_numbered() const;
    /// Of a header and the titles above it, the header should score highest.
    [[nodiscard]] int likelihood() const;

    /// Whether it is surely a header, even in a list or below that one, which may have no rows yet.
    /// After a blank line, another table may begin.
    [[nodiscard]] bool can_follow(const std::optional<Header>& earlier, bool directly,
                                  bool after_gap) const;

    /// Whether the line could be one of its rows.
    [[nodiscard]] bool fits(std::string_view line) const;

    [[nodiscard]] Question question(std::int64_t line_number, Cells cells) const;

private:
    Header(Cells labels, char separator, const HeaderRules& rules);

    [[nodiscard]] bool is_plausible() const;
    [[nodiscard]] Error unsettled(const HeaderRules& rules) const;
    [[nodiscard]] Status align(Cells& cells) const;

    Cells labels_;
    /// The labels, with a number for one that is empty or taken.
    Cells keys_;
    char separator_;
    std::optional<Layout> layout_;
    /// What a row is told without a layout.
    Error refusal_;
    /// How many labels are not empty; are words; are names that tables often have.
    int filled_ = 0;
    int words_ = 0;
    int known_ = 0;
};

/// Whether the text is a list's one heading, such as "Moves" or "Games to review".
[[nodiscard]] bool is_list_heading(std::string_view text, const HeaderRules& rules);

/// Whether a table's row is a rule of dashes, as Markdown has below a header.
[[nodiscard]] bool is_rule(std::string_view text);

[[nodiscard]] bool is_totals(const Cells& cells);

/// A spreadsheet's row of units has a dash under a column that has none, and no figure anywhere.
[[nodiscard]] bool could_be_units(const Question& question);

}  // namespace arcade::app
