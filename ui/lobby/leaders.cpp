#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "ui/kit/page.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/lobby/dialogues.hpp"
#include "ui/lobby/screens.hpp"

namespace arcade::hosted {
namespace {

class LeadersScreen final : public kit::Screen {
public:
    explicit LeadersScreen(Context& context) : context_(context) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override { return {"Leaders"}; }
    [[nodiscard]] std::string_view help_page() const override { return "friends"; }

    void resize(kit::Size area) override { shown_ = std::clamp(area.width / 26, 1, count()); }

    kit::Transition update(kit::Millis /*now*/) override {
        if (news_.has_news(context_.hub)) {
            boards_.clear();
            for (const Leaderboard& board : context_.leaderboards) {
                boards_.push_back(board.leaders(context_.hub, std::numeric_limits<int>::max()));
            }
        }
        return {};
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        const kit::Page titled = kit::lay_out_page(area, {46 * shown_, 36});
        const int pitch =
            std::min(titled.body.width / shown_, titled.large() || shown_ == 1 ? 46 : 38);
        const kit::Rect page = titled.body.centred({pitch * shown_, titled.body.height});
        kit::draw_title(canvas, titled, "Leaders");
        canvas.rest_cursor(page.origin());
        for (int column = 0; column < shown_ && !boards_.empty(); ++column) {
            const int index = (first_ + column) % count();
            const kit::Rect list =
                kit::inside_frame({page.x + column * pitch, page.y, pitch, page.height});
            kit::draw_frame_around(canvas, list);
            draw_leaders(canvas, list, context_.leaderboards[index], boards_[index],
                         context_.hub.player());
        }
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        std::vector<kit::Binding> table;
        if (shown_ < count()) {
            table.push_back({{kit::Key::left, kit::Key::right},
                             "←→",
                             "more",
                             "Show the next list",
                             [this](kit::Key pressed) {
                                 first_ = kit::cycle(first_, direction_of(pressed), count());
                                 return kit::Transition{};
                             }});
        }
        table.push_back(kit::back_binding());
        return table;
    }

private:
    [[nodiscard]] int count() const { return static_cast<int>(context_.leaderboards.size()); }

    Context& context_;
    NewsCheck news_;
    std::vector<std::vector<Leader>> boards_;
    int first_ = 0;
    int shown_ = 1;
};

}  // namespace

void draw_leaders(kit::Canvas& canvas, kit::Rect area, const Leaderboard& board,
                  const std::vector<Leader>& leaders, const std::string& player) {
    if (area.height < 2) {
        return;
    }
    canvas.line(area, upper_case(board.title), "heading");
    const kit::Rect list = area.below(1);
    const bool marks = !leaders.empty() && leaders.back().provisional;
    if (marks && area.width >= width_of(board.title) + 15) {
        canvas.line(area, "? provisional", "dim", kit::Align::right);
    }
    if (leaders.empty()) {
        kit::draw_paragraph(canvas, list, board.when_empty, "dim");
    }
    const int total = static_cast<int>(leaders.size());
    const int own =
        static_cast<int>(std::ranges::find(leaders, player, &Leader::name) - leaders.begin());
    for (int row = 0; row < std::min(total, list.height); ++row) {
        const int index = row + 1 == list.height && own < total ? std::max(row, own) : row;
        std::string score = board.format(leaders[index].score);
        if (marks) {
            score += leaders[index].provisional ? "?" : " ";
        }
        const std::string_view role = index == own ? "accent" : "text";
        const kit::Point after =
            canvas.text(list.row(row).origin(), fmt::format("{:2} ", index + 1), "dim");
        canvas.line({after.x, after.y, list.right() - after.x - width_of(score) - 1, 1},
                    leaders[index].name, role);
        canvas.line(list.row(row), score, role, kit::Align::right);
    }
}

kit::ScreenPtr leaders_screen(Context& context) {
    return std::make_unique<LeadersScreen>(context);
}

void leaders_dialogue(Context& context, lines::Console& console) {
    constexpr int most_said = 20;
    for (const Leaderboard& board : context.leaderboards) {
        const std::vector<std::string> leaders = board.lines(context.hub, most_said);
        console.say(fmt::format("{}:{}{}", board.title, leaders.empty() ? " " : "",
                                leaders.empty() ? board.when_empty : ""));
        for (const std::string& leader : leaders) {
            console.say(leader);
        }
    }
}

}  // namespace arcade::hosted
