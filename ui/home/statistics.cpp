#include <algorithm>

#include "engine/core/text.hpp"
#include "ui/home/home.hpp"
#include "ui/kit/scroll.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::home {
namespace {

void draw_figure(kit::Canvas& canvas, kit::Rect row, const kit::Figure& figure) {
    if (figure.value.empty()) {
        canvas.line(row, upper_case(figure.label), "accent");
        return;
    }
    const int text_width = figure.bar.empty() ? row.width : std::max(29, row.width * 5 / 8);
    const int label_width = std::max(row.width < 60 ? 11 : 24, kit::width_of(figure.label) + 1);
    canvas.line(row, figure.label, "dim");
    const kit::Rect value = row.left_columns(text_width).right_columns(text_width - label_width);
    canvas.line(value, figure.value, "text");
    kit::draw_bar(canvas, row.right_columns(row.width - text_width - 1), figure.bar);
}

/// A page for each game.
class StatisticsScreen final : public kit::Screen {
public:
    explicit StatisticsScreen(const Context& context) : context_(context) {
        for (const GameDescription& game : context.catalogue.games) {
            pages_.push_back(context.catalogue.statistics(context.services.archive, game));
        }
        while (page_ + 1 < std::ssize(pages_) && pages_[page_].empty()) {
            ++page_;
        }
        page_ = pages_[page_].empty() ? 0 : page_;
    }

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {.title = "Statistics", .status = context_.settings.name};
    }
    [[nodiscard]] std::string_view help_page() const override { return "statistics"; }

    void resize(kit::Size area) override {
        scroll_.set_extent(static_cast<int>(pages_[page_].size()),
                           std::min(area.height - (area.height > 16 ? 2 : 0), 44) - 2);
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        const kit::Rect page = area.inset(0, area.height > 16 ? 1 : 0).centred({76, 44});
        draw_tabs(canvas, page.row(0));
        const kit::Rect body = page.below(2).inset(1, 0);
        const std::vector<kit::Figure>& figures = pages_[page_];
        const int count = static_cast<int>(figures.size());
        const int first = scroll_.first_line();
        for (int row = 0; row < std::min(body.height, count - first); ++row) {
            draw_figure(canvas, body.row(row).left_columns(body.width - 1), figures[first + row]);
        }
        kit::draw_scroll_marks(canvas, body.inset(-1, 0), first, count);
        if (figures.empty()) {
            canvas.line(body.centred({body.width, 1}), "Play, and your figures appear here.", "dim",
                        kit::Align::centre);
        }
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        using kit::Key;
        std::vector<kit::Binding> table{{{Key::left, Key::right, Key::tab},
                                         "←→",
                                         "game",
                                         "Show another game's figures",
                                         [this](Key pressed) {
                                             page_ = kit::cycle(page_, direction_of(pressed),
                                                                static_cast<int>(pages_.size()));
                                             scroll_ = {};
                                             return kit::Transition{};
                                         }}};
        scroll_.add_bindings(table);
        table.push_back(kit::back_binding());
        table.back().keys.push_back(Key::enter);
        return table;
    }

private:
    void draw_tabs(kit::Canvas& canvas, kit::Rect row) const {
        kit::Point point = row.origin();
        for (int i = 0; i < std::ssize(pages_); ++i) {
            point = kit::draw_button(canvas, point, context_.catalogue.games[i].title, i == page_,
                                     "dim");
        }
    }

    const Context& context_;
    std::vector<std::vector<kit::Figure>> pages_;
    int page_ = 0;
    kit::Scroll scroll_;
};

}  // namespace

kit::ScreenPtr statistics_screen(const Context& context) {
    return std::make_unique<StatisticsScreen>(context);
}

}  // namespace arcade::home
