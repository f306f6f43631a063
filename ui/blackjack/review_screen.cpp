#include <fmt/format.h>

#include "engine/blackjack/review/comments.hpp"
#include "ui/blackjack/scenes.hpp"
#include "ui/blackjack/screens.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {
namespace {

class MistakesScreen final : public kit::Screen {
public:
    explicit MistakesScreen(std::vector<ReviewedMistake> mistakes)
        : mistakes_(std::move(mistakes)) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {"Review", title, fmt::format("Mistake {} of {}", shown_ + 1, mistakes_.size())};
    }
    [[nodiscard]] std::string_view help_page() const override { return "blackjack-casino"; }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        const auto& [game, occasion, criticism] = mistakes_[shown_];
        const TableLayout layout(area, canvas.look());
        // A bet is made on an empty table, whatever the last round left there.
        Scene scene = scene_in_motion(
            game, {game.in_round() ? TableState::after(game.events().all()) : TableState{}});
        scene.tray = game.tray();
        scene.shoe = fmt::format("{} left", game.cards_left());
        scene.message = occasion;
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
                 mistakes_.size() > 1 ? "mistake" : "",
                 "Go back or on by one mistake",
                 [this](Key pressed) {
                     shown_ = kit::cycle(shown_, direction_of(pressed),
                                         static_cast<int>(mistakes_.size()));
                     return kit::Transition{};
                 }},
                kit::back_binding()};
    }

private:
    std::vector<ReviewedMistake> mistakes_;
    int shown_ = 0;
    TableArt art_;
};

}  // namespace

Result<kit::ScreenPtr> review_screen(const Record& record) {
    Result<std::vector<ReviewedMistake>> mistakes = mistakes_in(record);
    if (!mistakes || mistakes->empty()) {
        return mistakes ? Error{std::string(no_mistakes)} : mistakes.error();
    }
    return {std::make_unique<MistakesScreen>(*std::move(mistakes))};
}

}  // namespace arcade::blackjack
