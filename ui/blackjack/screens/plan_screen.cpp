#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "engine/blackjack/plan/plan_text.hpp"
#include "engine/core/text.hpp"
#include "ui/blackjack/screens/forms.hpp"
#include "ui/blackjack/screens/plan_view.hpp"
#include "ui/blackjack/screens/screens.hpp"
#include "ui/kit/actions.hpp"

namespace arcade::blackjack {
namespace {

class PlanScreen final : public kit::Form {
public:
    PlanScreen(const kit::Services& services, std::shared_ptr<PlanController> controller)
        : services_(services), controller_(std::move(controller)) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return plan_header(*controller_);
    }
    [[nodiscard]] std::string_view help_page() const override { return plan_help_page; }
    [[nodiscard]] std::optional<kit::Millis> next_tick_in() const override {
        return controller_->next_tick_in();
    }

    kit::Transition update(kit::Millis now) override {
        if (std::exchange(last_row_, selected_row()) != selected_row()) {
            drafts_.clear();
        }
        const Status advanced = controller_->advance();
        Form::update(now);
        return advanced ? kit::notice_of(controller_->take_events())
                        : kit::Transition::report(advanced);
    }

private:
    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        TableSetUp& set_up = controller_->set_up();
        std::vector<kit::Field> rows{typed_field(set_up.notation_setting(), set_up.draft())};
        rows.front().step = set_up.preset_setting().step;
        for (const Rule& rule : all_rules()) {
            if (rule.scope != Rule::Scope::round) {
                rows.push_back(typed_field(set_up.rule_setting(rule), drafts_[rows.size()]));
            }
        }
        for (const control::Setting& setting : controller_->settings()) {
            rows.push_back(typed_field(setting, drafts_[rows.size()]));
        }
        for (const control::Action& action : controller_->actions()) {
            rows.push_back(kit::button_field(action.label, capitalised(action.help) + ".",
                                             [this, action] { return run(action); }));
        }
        return rows;
    }

    kit::Transition run(const control::Action& action) {
        const Status& typed = drafts_[selected_row()].status();
        if (const Status done = typed ? action() : typed; !done) {
            return kit::Transition::refuse(done.error());
        }
        return controller_->take_request() == PlanController::Request::practice
                   ? kit::Transition::replace(new_game(controller_->practice_options(), services_))
                   : kit::Transition::push(plan_figures_screen(controller_));
    }

    void draw_preview(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        draw_plan(canvas, area, *controller_);
    }

    /// A small window has no room for the plan beside the rows.
    [[nodiscard]] std::string footnote() const override {
        if (const auto& plan = controller_->plan()) {
            return *plan ? plan_in_brief(**plan) : plan->error().message;
        }
        return "…";
    }

    kit::Services services_;
    std::shared_ptr<PlanController> controller_;
    /// By row. What was typed gives way to its value once another row is chosen.
    std::map<std::size_t, Draft> drafts_;
    int last_row_ = 0;
};

}  // namespace

kit::ScreenPtr plan_screen(const kit::Services& services, std::shared_ptr<TableSetUp> set_up,
                           std::optional<std::int64_t> rounds) {
    return std::make_unique<PlanScreen>(
        services, std::make_shared<PlanController>(services, std::move(set_up), rounds));
}

}  // namespace arcade::blackjack
