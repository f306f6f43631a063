#pragma once

#include <optional>

#include "engine/blackjack/training/question.hpp"
#include "ui/kit/page.hpp"

namespace arcade::blackjack {

/// For a question that has one picture in place of the table.
struct QuestionLayout {
    explicit QuestionLayout(kit::Rect area);

    /// Draws what a large window adds: a title, and the table's edge.
    void draw_surroundings(kit::Canvas& canvas, std::string_view title) const;

    kit::Page titled;
    kit::Rect picture;
    kit::Rect message;
    kit::Rect buttons;
    kit::Rect remark;
};

/// What is said about a question: the prompt and its note, or else the verdict and its details.
struct QuestionWords {
    /// The details that do not fit in that width are left off.
    QuestionWords(const DrillQuestion& question, std::optional<int> answer, int width);

    void draw(kit::Canvas& canvas, const QuestionLayout& layout) const;

    std::string message;
    std::string_view role = "felt.title";
    std::string remark;
};

}  // namespace arcade::blackjack
