#include "ui/blackjack/screens/hosted/hosted_screens.hpp"
#include "ui/blackjack/screens/rules_form.hpp"
#include "ui/blackjack/screens/screens.hpp"

namespace arcade::blackjack {
namespace {

class OpeningScreen final : public RulesForm {
public:
    OpeningScreen(hosted::Context& context, const kit::Services& services)
        : RulesForm({title, "open a table"}, "blackjack-shared", services.worker,
                    std::make_shared<TableSetUp>(services.preferences)),
          context_(context),
          services_(services) {}

private:
    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        std::vector<kit::Field> rows{kit::field_of(control::switch_setting(
            {"Timers", timers_in_words(long_timers_) + "."}, long_timers_, "Usual", "Long"))};
        add_main_rules(rows, *set_up());
        rows.push_back(kit::button_field("Open the table", "Others find it in the lobby.",
                                         [this] { return open(); }));
        rows.push_back(all_rules_button(services_, set_up()));
        return rows;
    }

    kit::Transition open() {
        if (const Status& typed = set_up()->draft().status(); !typed) {
            return kit::Transition::refuse(typed.error());
        }
        const Result<GameId> id = open_casino_table(context_.hub, set_up()->rules(), long_timers_);
        Result<kit::ScreenPtr> screen =
            id ? context_.room(std::string(game_kind), *id).screen(services_) : id.error();
        return screen ? kit::Transition::replace(*std::move(screen))
                      : kit::Transition::refuse(screen.error());
    }

    hosted::Context& context_;
    kit::Services services_;
    bool long_timers_ = false;
};

}  // namespace

kit::ScreenPtr opening_screen(hosted::Context& context, const kit::Services& services) {
    return std::make_unique<OpeningScreen>(context, services);
}

}  // namespace arcade::blackjack
