#include "ui/blackjack/study/question_view.hpp"

#include "ui/blackjack/table/chips.hpp"
#include "ui/kit/typesetting.hpp"

namespace arcade::blackjack {

QuestionLayout::QuestionLayout(kit::Rect area) {
    const kit::Rect page = area.inset(1, 0).centred({area.width, 24});
    const int gap = page.height >= 20 ? 1 : 0;
    remark = page.bottom_rows(1);
    buttons = remark.row(-1 - gap);
    message = buttons.row(-1 - gap);
    picture = page.top_rows(message.y - page.y - 1).below(gap);
}

QuestionWords::QuestionWords(const DrillQuestion& question, std::optional<int> answer, int width) {
    if (!answer) {
        message = question.prompt;
        remark = question.note;
        return;
    }
    message = question.feedback(*answer);
    role = role_for(question.is_right(*answer) ? 1 : -1);
    for (const std::string& detail : question.details) {
        const std::string longer = remark + (remark.empty() ? "" : "  ") + detail;
        if (kit::width_of(longer) > width) {
            break;
        }
        remark = longer;
    }
}

void QuestionWords::draw(kit::Canvas& canvas, const QuestionLayout& layout) const {
    canvas.line(layout.message, message, role, kit::Align::centre);
    canvas.line(layout.remark, remark, "felt.text", kit::Align::centre);
}

}  // namespace arcade::blackjack
