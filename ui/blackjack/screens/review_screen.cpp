#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "ui/blackjack/control/review.hpp"
#include "ui/blackjack/screens/scenes.hpp"
#include "ui/blackjack/screens/screens.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {
namespace {

class MistakesScreen final : public kit::Screen {
public:
    explicit MistakesScreen(Review review) : review_(std::move(review)) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {"Review", title, review_.heading()};
    }
    [[nodiscard]] std::string_view help_page() const override { return "blackjack-casino"; }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        const auto& [game, occasion, criticism] = review_.mistake();
        const TableLayout layout(area, canvas.appearance());
        // A bet is made on an empty table, whatever the last round left there.
        Scene scene = scene_in_motion(
            game, {game.in_round() ? TableState::after(game.events().all()) : TableState{}});
        scene.shoe = fmt::format("{} left", game.cards_left());
        // The totals of split hands leave it one row, where the play matters more than its round.
        const bool is_cramped =
            scene.moment.table.hands.size() > 1 && width_of(occasion) > layout.middle.width;
        scene.message =
            is_cramped ? capitalised(occasion.substr(occasion.find(": ") + 2)) : occasion;
        canvas.fill(area, "felt");
        draw_table(canvas, layout, art_, scene);
        kit::draw_paragraph(canvas, {layout.remark.x, layout.remark.y - 1, layout.remark.width, 2},
                            criticism, "felt.good", kit::Align::centre);
        canvas.rest_cursor({layout.remark.x, layout.remark.y - 1});
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        using kit::Key;
        return {{{Key::left, Key::right, Key::enter, Key::space},
                 "←→",
                 review_.count() > 1 ? "mistake" : "",
                 "Go back or on by one mistake",
                 [this](Key pressed) {
                     review_.step(direction_of(pressed));
                     return kit::Transition{};
                 }},
                kit::back_binding()};
    }

private:
    Review review_;
    TableArt art_;
};

}  // namespace

Result<kit::ScreenPtr> review_screen(const Record& record) {
    return Review::of(record).map([](Review review) -> kit::ScreenPtr {
        return std::make_unique<MistakesScreen>(std::move(review));
    });
}

}  // namespace arcade::blackjack
