#pragma once

#include "ui/connect/control/play.hpp"
#include "ui/connect/screens/board/panel.hpp"
#include "ui/connect/screens/board_screen.hpp"

namespace arcade::connect {

/// A game in play, at one keyboard or on a host. Each of those adds its panel and its menu.
template <std::derived_from<PlayController> Control>
class PlayScreen : public BoardScreen<Control> {
public:
    using BoardScreen<Control>::BoardScreen;

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        const Control& game = this->controller_;
        const Layout layout = layout_in(area);
        Scene scene = this->scene(now, game.aiming_side().has_value());
        scene.opener_colour = opener_colour();
        scene.aiming_side = game.aiming_side();
        scene.numbered = names_cells();
        // Whoever is aiming has the cursor on their disc instead.
        canvas.rest_cursor(layout.board.centre(game.board().last_cell().value_or(Cell{})));
        draw_scene(canvas, layout.board, scene);
        draw_panel(canvas, layout, scene);
        if (const std::optional<GameEnding>& ending = game.ending();
            ending && !this->celebration_.showing(now)) {
            draw_result_above(canvas, layout.board,
                              ending->banner.empty() ? ending->headline : ending->banner);
        }
        this->draw_celebration(canvas, area, layout.board, now);
    }

    /// A disc falls within its column. A winning one goes on to change the whole board.
    [[nodiscard]] std::optional<kit::Rect> moving_part(kit::Rect area) const override {
        const Board& board = this->controller_.board();
        if (!board.last_cell() || board.winner()) {
            return std::nullopt;
        }
        const BoardLayout layout = layout_in(area).board;
        const kit::Rect hole = layout.hole(*board.last_cell());
        return kit::Rect{hole.x, layout.wall.y, hole.width, layout.wall.height};
    }

protected:
    [[nodiscard]] Layout layout_in(kit::Rect area) const final {
        return lay_out(area, this->board().shape(), least_rows_below);
    }

    virtual void draw_panel(kit::Canvas& canvas, const Layout& layout,
                            const Scene& scene) const = 0;
    [[nodiscard]] virtual DiscColour opener_colour() const { return DiscColour::red; }
    [[nodiscard]] virtual bool names_cells() const { return false; }

    /// "Red 2 - 1 Yellow".
    [[nodiscard]] std::string score_line(const Options& options, MatchScore score) const {
        return match_line(options, score, this->services_.settings.shown_name(),
                          this->services_.sides(opener_colour()));
    }

    bool show(const Event& event, Millis now) override {
        const std::optional<GameEnding>& ending = this->controller_.ending();
        if (event.kind == Event::Kind::result && !ending->banner.empty()) {
            this->celebrate(ending->banner, now);
        }
        return event.text.empty();
    }

    /// With their names and their clocks.
    [[nodiscard]] Players players() const {
        const Control& game = this->controller_;
        Players players = players_on(game.board(), game.name(Side::o), game.name(Side::x));
        players.opener_colour = opener_colour();
        for (const Side side : {Side::o, Side::x}) {
            players.of(side).clock = game.time_left(side);
        }
        return players;
    }
};

}  // namespace arcade::connect
