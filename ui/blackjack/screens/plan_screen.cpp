#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "engine/blackjack/plan/plan_text.hpp"
#include "engine/core/text.hpp"
#include "ui/blackjack/screens/forms.hpp"
#include "ui/blackjack/screens/plan_view.hpp"
#include "ui/blackjack/screens/screens.hpp"
#include "ui/kit/text_entry.hpp"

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
        if (typing_ && typing_->row != selected_row()) {
            typing_.reset();
        }
        const Status advanced = controller_->advance();
        Form::update(now);
        return kit::Transition::report(advanced);
    }

private:
    /// What is being typed in a row. The figures follow each key, as far as the text makes sense.
    struct Typing {
        int row = 0;
        /// The setting goes back to this while the text is refused.
        std::string before;
        std::string text;
        Status taken;
    };

    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        TableSetUp& set_up = controller_->set_up();
        std::vector<kit::Field> rows{kit::field_of(set_up.preset_setting())};
        for (const Rule& rule : all_rules()) {
            if (rule.scope != Rule::Scope::round) {
                rows.push_back(typed_field(set_up.rule_setting(rule), rows.size()));
            }
        }
        for (const control::Setting& setting : controller_->settings()) {
            rows.push_back(typed_field(setting, rows.size()));
        }
        for (const control::Action& action : controller_->actions()) {
            rows.push_back(kit::button_field(action.label, capitalised(action.help) + ".",
                                             [this, action] { return run(action); }));
        }
        return rows;
    }

    kit::Field typed_field(const control::Setting& setting, std::size_t index) {
        constexpr std::size_t longest = 120;
        const int row = static_cast<int>(index);
        const auto edit = [this, setting, row](const auto& change) {
            Typing& typing = typing_ ? *typing_ : typing_.emplace(Typing{row, setting.typed});
            change(typing.text);
            typing.taken = setting.set(typing.text.empty() ? typing.before : typing.text);
            if (!typing.taken) {
                std::ignore = setting.set(typing.before);
            }
        };
        kit::Field field = kit::field_of(setting);
        field.step = [this, step = setting.step](int direction) {
            typing_.reset();
            step(direction);
        };
        field.typing_keys = kit::keys("0123456789.,:+-$%");
        field.typing_keys.push_back(kit::Key::backspace);
        field.type = [edit](kit::Key pressed) {
            edit([&](std::string& text) { kit::type_text(text, pressed, longest); });
        };
        field.paste = [edit](std::string_view pasted) {
            edit([&](std::string& text) { kit::paste_text(text, pasted, longest); });
        };
        if (typing_ && typing_->row == row && !typing_->text.empty()) {
            // In "10 000" the space must not press the button.
            field.typing_keys.push_back(kit::Key::space);
            field.value = typing_->text;
            field.explanation = typing_->taken ? field.explanation : typing_->taken.error().message;
        }
        return field;
    }

    kit::Transition run(const control::Action& action) {
        if (const Status done = typing_ && !typing_->taken ? typing_->taken : action(); !done) {
            return kit::Transition::refuse(done.error());
        }
        typing_.reset();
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
    std::optional<Typing> typing_;
};

}  // namespace

kit::ScreenPtr plan_screen(const kit::Services& services, std::shared_ptr<TableSetUp> set_up,
                           std::optional<std::int64_t> rounds) {
    return std::make_unique<PlanScreen>(
        services, std::make_shared<PlanController>(services, std::move(set_up), rounds));
}

}  // namespace arcade::blackjack
