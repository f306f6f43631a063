#include "ui/blackjack/study/question_view.hpp"

#include "ui/blackjack/table/chips.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {

QuestionLayout::QuestionLayout(kit::Rect area) : titled(kit::lay_out_page(area, {110, 32})) {
    const kit::Rect page = titled.large() ? kit::inside_frame(titled.body).inset(0, 1)
                                          : area.inset(1, 0).centred({area.width, 24});
    const int gap = page.height >= 20 ? 1 : 0;
    remark = page.bottom_rows(1);
    buttons = remark.row(-1 - gap);
    message = buttons.row(-1 - gap);
    picture = page.top_rows(message.y - page.y - 1).below(gap);
}

void QuestionLayout::draw_surroundings(kit::Canvas& canvas, std::string_view title) const {
    if (titled.large()) {
        kit::draw_title(canvas, titled, title);
        kit::draw_frame(canvas, titled.body, "felt.line");
    }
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
