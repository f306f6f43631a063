#include <memory>
#include <utility>

#include "engine/blackjack/simulator/report.hpp"
#include "ui/blackjack/screens/plan_view.hpp"
#include "ui/kit/page.hpp"
#include "ui/kit/scroll.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {
namespace {

class PlanFiguresScreen final : public kit::Screen {
public:
    explicit PlanFiguresScreen(std::shared_ptr<PlanController> controller)
        : controller_(std::move(controller)) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return plan_header(*controller_);
    }
    [[nodiscard]] std::string_view help_page() const override { return plan_help_page; }

    void resize(kit::Size area) override {
        page_rows_ = page_in({0, 0, area.width, area.height}).height;
    }

    kit::Transition update(kit::Millis /*now*/) override {
        const Status advanced = controller_->advance();
        const Result<Plan>& plan = controller_->plan().value();
        rows_ = plan ? rows_by_count(plan->result) : std::vector<std::string>{};
        scroll_.set_extent(static_cast<int>(rows_.size()), page_rows_);
        return kit::Transition::report(advanced);
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        const kit::Rect page = page_in(area);
        if (const kit::Page titled = kit::lay_out_page(area, largest); titled.large()) {
            kit::draw_title(canvas, titled, "Plan");
            kit::draw_frame_around(canvas, page);
        }
        canvas.rest_cursor(page.origin());
        const Result<Plan>& plan = controller_->plan().value();
        if (view_ == View::plan || !plan) {
            draw_plan(canvas, page, *controller_);
        } else if (view_ == View::bankrolls) {
            draw_bankrolls(canvas, page, *plan);
        } else {
            draw_counts(canvas, page);
        }
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        using kit::Key;
        std::vector<kit::Binding> table{
            {{Key::left, Key::right, Key::tab, Key::enter},
             "←→",
             "page",
             "Turn to the plan, the likely bankrolls or the edge at each count",
             [this](Key pressed) {
                 view_ = static_cast<View>(
                     kit::cycle(static_cast<int>(view_), direction_of(pressed), 3));
                 return kit::Transition{};
             }}};
        if (view_ == View::counts) {
            scroll_.add_bindings(table);
        }
        table.push_back(kit::back_binding());
        return table;
    }

private:
    enum class View { plan, bankrolls, counts };

    static constexpr kit::Size largest{120, 42};

    [[nodiscard]] static kit::Rect page_in(kit::Rect area) {
        const kit::Page titled = kit::lay_out_page(area, largest);
        return titled.large() ? kit::inside_frame(titled.body)
                              : area.inset(1, area.height > 16 ? 1 : 0);
    }

    /// The heading stays in view.
    void draw_counts(kit::Canvas& canvas, kit::Rect page) const {
        const int count = static_cast<int>(rows_.size());
        page = page.centred({40, page.height});
        canvas.line(page, rows_.front(), "heading");
        for (int row = 1; row < page.height && scroll_.first_line() + row < count; ++row) {
            canvas.line(page.row(row), rows_[scroll_.first_line() + row], "text");
        }
        kit::draw_scroll_marks(canvas, page.inset(-1, 0), scroll_.first_line(), count);
    }

    std::shared_ptr<PlanController> controller_;
    View view_ = View::plan;
    std::vector<std::string> rows_;
    int page_rows_ = 0;
    kit::Scroll scroll_;
};

}  // namespace

kit::ScreenPtr plan_figures_screen(std::shared_ptr<PlanController> controller) {
    return std::make_unique<PlanFiguresScreen>(std::move(controller));
}

}  // namespace arcade::blackjack
