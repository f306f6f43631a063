#pragma once

#include "app/input/question.hpp"

namespace arcade::app {

/// Blackjack hands, each against the dealer's card.
class HandFormat final : public QuestionFormat {
public:
    [[nodiscard]] std::string_view subject() const override { return "the hand"; }
    [[nodiscard]] bool recognises(std::string_view text) const override;
    [[nodiscard]] bool is_heading(std::string_view name) const override;
    [[nodiscard]] std::optional<Layout> layout(const Cells& names,
                                               const Columns& chosen) const override;
};

}  // namespace arcade::app
