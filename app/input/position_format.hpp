#pragma once

#include <cstdint>
#include <optional>

#include "app/input/question.hpp"
#include "engine/connect/position_line.hpp"

namespace arcade::app {

/// Connect Four positions, as moves or as grids.
class PositionFormat final : public QuestionFormat {
public:
    /// Unless --from has said how it counts, a list that shows that it counts from 0 is refused.
    PositionFormat(connect::LineFormat line, bool is_counting_known)
        : line_(line), is_counting_known_(is_counting_known) {}

    [[nodiscard]] std::string_view subject() const override { return "the moves"; }
    [[nodiscard]] bool recognises(std::string_view text) const override;
    [[nodiscard]] bool is_heading(std::string_view name) const override;
    [[nodiscard]] std::optional<Layout> layout(const Cells& names,
                                               const Columns& chosen) const override;
    [[nodiscard]] std::size_t lines_of_block(std::string_view line) const override;
    [[nodiscard]] bool continues_block(std::string_view line) const override;
    [[nodiscard]] bool needs_preview() const override { return !is_counting_known_; }
    void preview(const Question& question) override;
    void check(Question& question) override;

private:
    [[nodiscard]] bool starts_grid(std::string_view line) const;
    [[nodiscard]] bool shows_zero(std::string_view text) const;
    void tally(const Question& question);

    connect::LineFormat line_;
    bool is_counting_known_;
    bool is_previewed_ = false;
    /// Lines with a move in column 0, less those with one in a column that counting from 0 lacks.
    std::int64_t lead_of_zero_ = 0;
    std::optional<std::int64_t> first_zero_line_;
    std::optional<std::int64_t> last_grid_line_;
};

}  // namespace arcade::app
