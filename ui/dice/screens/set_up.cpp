#include "ui/dice/control/dice_controller.hpp"
#include "ui/dice/screens/dice_art.hpp"
#include "ui/dice/screens/screens.hpp"
#include "ui/kit/form.hpp"

namespace arcade::dice {
namespace {

class SetUpScreen final : public kit::Form {
public:
    explicit SetUpScreen(const kit::Services& services) : services_(services) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {title, "new game"};
    }
    [[nodiscard]] std::string_view help_page() const override { return "dice"; }

private:
    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        return {kit::pool_field("Pool", pool_, "The play money that you bring to the table."),
                kit::button_field("Start",
                                  "Bet on whether two dice will total under 7, over 7, or just 7.",
                                  [this] { return start(); })};
    }

    void draw_preview(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        draw_picture(canvas, area);
    }

    kit::Transition start() {
        const Result<Options> options = choose_options(services_.preferences, pool_.text());
        return options ? kit::Transition::replace(new_game(*options, services_))
                       : kit::Transition::refuse(options.error());
    }

    kit::Services services_;
    kit::AmountEntry pool_{last_options(services_.preferences).pool};
};

}  // namespace

kit::ScreenPtr set_up_screen(const kit::Services& services) {
    return std::make_unique<SetUpScreen>(services);
}

}  // namespace arcade::dice
