#include "ui/dice/dice_art.hpp"
#include "ui/dice/screens.hpp"
#include "ui/kit/form.hpp"

namespace arcade::dice {
namespace {

class SetUpScreen final : public kit::Form {
public:
    explicit SetUpScreen(kit::Services services) : services_(services) {
        if (const auto last = Game::decode_options(services.preferences.recall(Game::kind))) {
            pool_.set(last->pool);
        }
    }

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
        const Result<Money> pool = parse_pool(pool_.text());
        if (!pool) {
            return kit::Transition::refuse(pool.error());
        }
        services_.preferences.remember(Game::kind, Game::encode(Options{*pool}));
        return kit::Transition::replace(new_game({*pool}, services_));
    }

    kit::Services services_;
    kit::AmountEntry pool_{default_pool};
};

}  // namespace

kit::ScreenPtr set_up_screen(kit::Services services) {
    return std::make_unique<SetUpScreen>(services);
}

}  // namespace arcade::dice
