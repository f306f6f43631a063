#include <span>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "ui/blackjack/online/hosting.hpp"
#include "ui/blackjack/screens.hpp"
#include "ui/blackjack/table/forms.hpp"
#include "ui/plain/blackjack/rule_commands.hpp"
#include "ui/tables/table_description.hpp"

namespace arcade::blackjack {
namespace {

online::Timers timers_of(bool long_timers) {
    return long_timers ? online::Timers::slow() : online::Timers{};
}

std::string timers_in_words(online::Timers timers) {
    return fmt::format("{} seconds to bet, and {} to act", timers.betting / online::second,
                       timers.acting / online::second);
}

Result<Activity> open_with(online::Context& context, const Rules& rules, bool long_timers) {
    const Status fits = check_buy_in(rules, online::table_buy_in);
    return fits ? online::new_table<SharedTable>(context, {rules, timers_of(long_timers)})
                : fits.error();
}

class OpeningScreen final : public TableForm {
public:
    OpeningScreen(online::Context& context, kit::Services services)
        : TableForm({title, "open a table"}, "blackjack-shared"),
          context_(context),
          services_(std::move(services)) {}

private:
    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        std::vector<kit::Field> rows{
            kit::switch_field("Timers", long_timers_, "Usual", "Long",
                              timers_in_words(timers_of(long_timers_)) + "."),
            preset_field(rules_)};
        for (const Rule& rule : std::span(all_rules()).first(common_rules)) {
            rows.push_back(rule_field(rule, rules_));
        }
        rows.push_back(kit::button_field("Open the table", "Others find it in the lobby.",
                                         [this] { return open(); }));
        rows.push_back(all_rules_button(services_.worker, rules_));
        return rows;
    }

    kit::Transition open() {
        const Result<Activity> table = open_with(context_, rules_, long_timers_);
        Result<kit::ScreenPtr> screen = table ? table->screen(services_) : table.error();
        return screen ? kit::Transition::replace(*std::move(screen))
                      : kit::Transition::refuse(screen.error());
    }

    online::Context& context_;
    kit::Services services_;
    Rules rules_;
    bool long_timers_ = false;
};

void opening_dialogue(online::Context& context, const plain::Services& services) {
    plain::Console& console = services.console;
    Rules rules;
    console.say("The rules: " + describe(rules) + ".");
    console.say("To change them first, type commands. Long timers give " +
                timers_in_words(online::Timers::slow()) + ".");
    const Activity table = ask_with(
        plain::rule_commands(console, rules), console,
        {"Long timers? (y/n) ", "Type Y or N to open the table."},
        [&](std::string_view typed) -> Result<Activity> {
            const Result<bool> long_timers = plain::parse_yes_or_no(typed);
            return long_timers ? open_with(context, rules, *long_timers) : long_timers.error();
        });
    table.dialogue(services);
}

}  // namespace

Activity table_opening(online::Context& context) {
    return {.label = std::string(title) + ": open a table of your own",
            .screen = [&context](const kit::Services& services) -> Result<kit::ScreenPtr> {
                return {std::make_unique<OpeningScreen>(context, services)};
            },
            .dialogue = std::bind_front(opening_dialogue, std::ref(context))};
}

}  // namespace arcade::blackjack
