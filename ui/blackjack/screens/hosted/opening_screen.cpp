#include "ui/blackjack/screens/forms.hpp"
#include "ui/blackjack/screens/hosted/hosted_screens.hpp"
#include "ui/blackjack/screens/screens.hpp"

namespace arcade::blackjack {
namespace {

class OpeningScreen final : public BlackjackForm {
public:
    OpeningScreen(hosted::Context& context, const kit::Services& services)
        : BlackjackForm({title, "open a table"}, "blackjack-shared"),
          context_(context),
          services_(services) {}

private:
    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        std::vector<kit::Field> rows{kit::field_of(control::switch_setting(
            {"Timers", timers_in_words(long_timers_) + "."}, long_timers_, "Usual", "Long"))};
        add_main_rules(rows, *set_up_);
        rows.push_back(kit::button_field("Open the table", "Others find it in the lobby.",
                                         [this] { return open(); }));
        rows.push_back(all_rules_button(services_, set_up_));
        return rows;
    }

    kit::Transition open() {
        if (const Status& typed = set_up_->draft().status(); !typed) {
            return kit::Transition::refuse(typed.error());
        }
        const Result<GameId> id = open_casino_table(context_.hub, set_up_->rules(), long_timers_);
        Result<kit::ScreenPtr> screen =
            id ? context_.room(std::string(game_kind), *id).screen(services_) : id.error();
        return screen ? kit::Transition::replace(*std::move(screen))
                      : kit::Transition::refuse(screen.error());
    }

    hosted::Context& context_;
    kit::Services services_;
    std::shared_ptr<TableSetUp> set_up_ = std::make_shared<TableSetUp>(services_.preferences);
    bool long_timers_ = false;
};

}  // namespace

kit::ScreenPtr opening_screen(hosted::Context& context, const kit::Services& services) {
    return std::make_unique<OpeningScreen>(context, services);
}

}  // namespace arcade::blackjack
