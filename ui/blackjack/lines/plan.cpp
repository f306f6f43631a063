#include <algorithm>
#include <functional>
#include <memory>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/blackjack/plan/plan_text.hpp"
#include "engine/blackjack/rule_notation.hpp"
#include "engine/blackjack/simulator/report.hpp"
#include "ui/blackjack/control/plan_controller.hpp"
#include "ui/blackjack/lines/lines.hpp"
#include "ui/lines/actions.hpp"

namespace arcade::blackjack {
namespace {

class PlanDialogue {
public:
    PlanDialogue(const lines::Services& services, PlanController& controller)
        : services_(services), console_(services.console), controller_(controller) {}

    void run() {
        const lines::Question question{
            "Plan? ",
            "Type rules like 2D H17, a change like bankroll 5000, Enter for the plan, or done.",
            "show"};
        console_.say();
        say_settings();
        console_.say(question.hint + " Type commands for more.");
        while (!done_) {
            lines::take_turn(console_, controller_, question, commands(),
                             std::bind_front(&PlanDialogue::take_rules, this));
            controller_.keep_choices();
            say_events(console_, controller_);
            serve(controller_.take_request());
        }
    }

private:
    lines::Commands commands() {
        lines::Commands all{
            {"show", "work the plan out", [this] { show(false); }},
            {"page", "the plan, the count, the chart and the indices", [this] { show(true); }},
            {"settings", "what the plan is made for", [this] { say_settings(); }},
            {"done", "go back", [this] { done_ = true; }}};
        control::Actions actions = controller_.actions();
        for (control::Action& action : actions) {
            action.run = [this, action] {
                work();
                return action();
            };
        }
        for (const control::Setting& setting : controller_.settings()) {
            all.push_back({word_of(setting), typing_help(setting),
                           [this, setting](std::string_view typed) { change(setting, typed); }});
        }
        return joined(joined(all, commands_of(console_, actions)),
                      rule_commands(console_, controller_.set_up()));
    }

    Status take_rules(std::string_view typed) {
        Status set = controller_.set_up().notation_setting().set(typed);
        if (set) {
            console_.say(rules_heading(controller_.set_up().rules()));
        }
        return set;
    }

    void change(const control::Setting& setting, std::string_view typed) {
        if (const Status set = setting.set(typed); !set) {
            console_.report(set);
            return;
        }
        const control::Settings now = controller_.settings();
        const auto changed = std::ranges::find(now, setting.option, &control::Setting::option);
        console_.say(fmt::format("{}: {}.", changed->label, changed->shown));
    }

    void say_settings() {
        console_.say(rules_heading(controller_.set_up().rules()));
        for (const control::Setting& setting : controller_.settings()) {
            console_.say(fmt::format("{}: {}.", setting.label, setting.shown));
        }
    }

    /// Until the plan is final, or is refused.
    void work() {
        std::string said;
        do {
            const auto progress = controller_.progress();
            const std::string line = progress
                                         ? fmt::format("{}: {}%.", progress->work,
                                                       25 * static_cast<int>(4 * progress->share))
                                         : said;
            if (std::exchange(said, line) != line) {
                console_.say(line);
            }
            lines::advance(console_, controller_);
        } while (controller_.progress());
    }

    void show(bool as_page) {
        work();
        const Result<Plan>& plan = controller_.plan().value();
        if (!plan) {
            console_.report(plan.error());
            return;
        }
        console_.say();
        console_.write(as_page ? controller_.page(!console_.options().pictures)
                               : plan_as_text(controller_.table(), *plan));
    }

    void serve(std::optional<PlanController::Request> request) {
        if (request == PlanController::Request::practice) {
            const CasinoOptions options = controller_.practice_options();
            start_casino(services_, options.rules, options.pool);
            done_ = true;
        } else if (request == PlanController::Request::figures) {
            const Plan& plan = *controller_.plan().value();
            console_.say(fmt::format(
                "{}", fmt::join(rows_by_count(plan.result, !console_.options().pictures), "\n")));
            console_.draw(plot_as_text(plan));
            console_.say(bankrolls_in_words(plan));
        }
    }

    const lines::Services& services_;
    lines::Console& console_;
    PlanController& controller_;
    bool done_ = false;
};

}  // namespace

void plan_in_lines(const lines::Services& services, std::optional<std::int64_t> rounds) {
    PlanController controller(services, std::make_shared<TableSetUp>(services.preferences), rounds);
    PlanDialogue(services, controller).run();
}

}  // namespace arcade::blackjack
