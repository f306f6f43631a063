#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "ui/connect/control/watch.hpp"
#include "ui/connect/screens/board/scoreboard.hpp"
#include "ui/connect/screens/play_screen.hpp"

namespace arcade::connect {
namespace {

/// Long enough to follow, even with animation off.
constexpr Millis watching_pace = 700;

class WatchScreen final : public PlayScreen<WatchController> {
public:
    using PlayScreen::PlayScreen;

    [[nodiscard]] kit::Header header(Millis /*now*/) const override {
        const std::optional<GameEnding>& ending = controller_.ending();
        return {game_name(board().shape()), "watching",
                ending ? ending->headline : score_line(game().options(), game().options().score)};
    }

    [[nodiscard]] std::string_view help_page() const override { return "watch"; }

    std::vector<kit::Binding> bindings(Millis /*now*/) override {
        std::vector<kit::Binding> table = board_bindings(false);
        table.push_back(kit::back_binding());
        return table;
    }

private:
    [[nodiscard]] const Game& game() const { return controller_.game(); }
    [[nodiscard]] DiscColour opener_colour() const override {
        return game().options().opener_colour;
    }

    void draw_panel(kit::Canvas& canvas, const Layout& layout,
                    const Scene& /*scene*/) const override {
        Players shown = players();
        const bool is_over = controller_.ending().has_value();
        shown.active = is_over ? game().winner() : std::optional(board().to_move());
        for (const Side side : {Side::o, Side::x}) {
            shown.of(side).score = (is_over ? game().score() : game().options().score).of(side);
            shown.of(side).note.clear();
        }
        if (shown.active && (is_over || !game().finished())) {
            const char* const doing = controller_.paused() ? "paused" : "thinking";
            shown.of(*shown.active).note = is_over ? "won" : doing;
        }
        draw_moves(canvas, draw_scoreboard(canvas, panel_text(layout.panel), shown), board(),
                   opener_colour());
    }
};

}  // namespace

kit::ScreenPtr watch_screen(Watched watched, const ScreenServices& services) {
    return std::make_unique<WatchScreen>(services, std::move(watched), watching_pace);
}

}  // namespace arcade::connect
