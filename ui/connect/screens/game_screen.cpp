#include <algorithm>
#include <utility>

#include "engine/connect/notation.hpp"
#include "ui/connect/control/game.hpp"
#include "ui/connect/screens/board/scoreboard.hpp"
#include "ui/connect/screens/hint_panel.hpp"
#include "ui/connect/screens/play_screen.hpp"
#include "ui/kit/popup.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

/// The widest that the result's words need their box to be.
constexpr int result_width = 31;

Mood mood_in(const Game& game) {
    return game.ended_by() ? Mood::happy : mood_on(game.board(), game.options().computer_side);
}

/// Below the board, the portrait takes the left of the panel, if the result's choices fit beside
/// it.
bool has_portrait_below(const Layout& layout, const Game& game) {
    constexpr int least_width = portrait_size.width + 28;
    return layout.panel_below() && game.options().computer &&
           panel_text(layout.panel).width >= least_width;
}

kit::Rect beside_portrait(const Layout& layout, const Game& game) {
    const kit::Rect text = panel_text(layout.panel);
    return text.right_columns(text.width -
                              (has_portrait_below(layout, game) ? portrait_size.width + 1 : 0));
}

/// Between two people it goes under the scoreboard, which says who has won.
bool result_comes_first(const Layout& layout, const Game& game) {
    return !layout.panel_below() || game.options().computer;
}

/// How much taller than its words need the result box is in a spacious panel.
int extra_result_rows(kit::Rect text) {
    return text.height >= 48 ? 6 : 2;
}

/// Adds the score, and what each is doing. `guessing` is for a perfect opponent that could not
/// prove its last move best.
Players with_notes(Players players, const Game& game, bool guessing) {
    const Options& options = game.options();
    if (const std::optional<Side> winner = game.winner()) {
        players.active = winner;
        players.of(*winner).note = "won";
        players.of(other(*winner)).note.clear();
    }
    for (const Side side : {Side::o, Side::x}) {
        players.of(side).score = game.score().of(side);
    }
    if (options.one_person()) {
        std::string& note = players.of(options.computer_side).note;
        if (game.computer_to_move()) {
            note = "thinking";
        } else if (note.empty() && options.computer) {
            note = guessing ? "unproved" : "rung " + std::to_string(rung_of(*options.computer));
        }
    }
    return players;
}

/// The players and the computer's portrait. Returns the rest of the panel, in which `rows_to_leave`
/// are wanted.
kit::Rect draw_opponents(kit::Canvas& canvas, const Layout& layout, const Game& game,
                         const Players& players, int rows_to_leave) {
    const std::optional<Level> level = game.options().computer;
    if (!level) {
        const kit::Rect text = panel_text(layout.panel);
        return players.timed() && text.size().holds({24, 20})
                   ? draw_clocks(canvas, text, players)
                   : draw_scoreboard(canvas, text, players);
    }
    const kit::Rect rest = draw_players(canvas, beside_portrait(layout, game), players);
    if (!has_portrait_below(layout, game)) {
        return draw_opponent(canvas, rest, *level, mood_in(game), rows_to_leave);
    }
    const kit::Rect text = panel_text(layout.panel);
    draw_portrait(
        canvas, {text.x, text.y, portrait_size.width, std::min(text.height, portrait_size.height)},
        *level, mood_in(game));
    canvas.line(rest.row(-1).inset(2, 0), remark_of(*level, mood_in(game)), "info");
    return rest.below(rest.height > rows_to_leave ? 1 : 0);
}

/// Whether the panel can hold a popup with several lines of text. If not, they go in the panel.
bool holds_result_box(const Layout& layout) {
    return layout.wide_panel() && layout.panel.height >= 14;
}

kit::Rect result_room(const Layout& layout, const Game& game) {
    return layout.panel_below() ? beside_portrait(layout, game).inset(-1, 0) : layout.panel;
}

/// How much of the panel's foot the result hides, so that the last moves can stay above it.
int rows_under_result(const Layout& layout, const Game& game, const kit::Popup& result) {
    if (!holds_result_box(layout)) {
        return result_comes_first(layout, game) ? 0 : kit::Popup::strip_rows;
    }
    const kit::Rect text = panel_text(layout.panel);
    const int rows = kit::popup_size(result, result_room(layout, game).size()).height;
    return rows +
           (is_spacious(text) ? extra_result_rows(text) : text.bottom() - layout.panel.bottom());
}

/// How a game ended, for a panel that cannot hold it in a box. Returns the rows that are left.
kit::Rect draw_details(kit::Canvas& canvas, const Layout& layout, const Game& game,
                       const std::vector<std::string>& details) {
    kit::Rect area = beside_portrait(layout, game);
    if (result_comes_first(layout, game)) {
        area = area.below(kit::Popup::strip_rows);
    } else {
        area.height -= kit::Popup::strip_rows;
    }
    if (!layout.panel_below()) {
        canvas.fill(layout.panel, "page");
    } else if (!details.empty()) {
        canvas.fill(area.inset(-1, 0), "page");
    }
    // In a narrow column they would run together.
    int spaced_rows = -1;
    for (const std::string& line : details) {
        spaced_rows += kit::wrapped_rows(line, area.width) + 1;
    }
    const int gap = !layout.wide_panel() && spaced_rows <= area.height ? 1 : 0;
    for (const std::string& line : details) {
        area = area.below(gap + kit::draw_paragraph(
                                    canvas, area, line, "info",
                                    layout.panel_below() ? kit::Align::centre : kit::Align::left));
    }
    return area;
}

/// Beside a narrow panel the result is a strip above the grid, which may have a single row.
int rows_above_grid(const Layout& layout, kit::Rect area) {
    return std::min(layout.board.frame().y - area.y, kit::Popup::strip_rows);
}

/// A place for the result that leaves the board and the opponent's face in view.
kit::Rect place_result_box(const Game& game, const Layout& layout, kit::Rect area, kit::Size box) {
    if (const kit::Rect text = panel_text(layout.panel); is_spacious(text)) {
        return text.bottom_rows(box.height + extra_result_rows(text));
    }
    const kit::Rect room = result_room(layout, game);
    if (holds_result_box(layout)) {
        return room.bottom_rows(box.height).centred(box);
    }
    if (!layout.panel_below()) {
        return area.top_rows(rows_above_grid(layout, area));
    }
    return result_comes_first(layout, game) ? room.top_rows(kit::Popup::strip_rows)
                                            : room.bottom_rows(kit::Popup::strip_rows);
}

class GameScreen final : public PlayScreen<GameController> {
public:
    using PlayScreen::PlayScreen;

    [[nodiscard]] kit::Header header(Millis now) const override {
        return {game_name(board().shape()), detail(), status(now)};
    }

    void resize(kit::Size size) override {
        const kit::Rect area{0, 0, size.width, size.height};
        const Layout layout = layout_in(area);
        result_has_title_ = holds_result_box(layout) || layout.panel_below() ||
                            rows_above_grid(layout, area) == kit::Popup::strip_rows;
        footer_holds_swap_ = size.width >= 44;
    }

    [[nodiscard]] std::string_view help_page() const override { return "connect"; }

    /// The game's time stands still while another screen covers it, and so does not update it.
    void tick(Millis real_time) override {
        time_covered_ += std::exchange(covered_, true) ? real_time - last_tick_ : 0;
        last_tick_ = real_time;
        PlayScreen::tick(real_time - time_covered_);
    }

    [[nodiscard]] std::optional<Millis> next_tick_in() const override {
        return covered_ ? std::nullopt : PlayScreen::next_tick_in();
    }

    kit::Transition update(Millis now) override {
        covered_ = false;
        kit::Transition next = PlayScreen::update(now);
        hints_.update(controller_, services_.game);
        if (controller_.ending() && next.pops == 0 && !next.pushed) {
            next.pushed = result_box();
        }
        return next;
    }

    std::vector<kit::Binding> bindings(Millis /*now*/) override {
        std::vector<kit::Binding> table{aim_.arrows(), drop_binding()};
        if (!game().finished()) {
            table = board_bindings(true);
        }
        if (const Reason* reason = hints_.reason(aim_.column())) {
            add_why_binding(table, board(), *reason, services_, Key::up, opener_colour());
        }
        table.push_back(kit::pause_binding(
            [this] { return kit::pause_menu(kit::choices_of(controller_.actions())); }));
        return table;
    }

private:
    [[nodiscard]] const Game& game() const { return controller_.game(); }
    [[nodiscard]] const Options& options() const { return game().options(); }
    [[nodiscard]] DiscColour opener_colour() const override { return options().opener_colour; }

    [[nodiscard]] bool names_cells() const override {
        return controller_.hints_on() && !game().finished();
    }

    [[nodiscard]] std::string status(Millis now) const {
        if (controller_.ending() && !result_has_title_) {
            return controller_.ending()->headline;
        }
        if (game().can_swap()) {
            const bool needs_menu = !footer_holds_swap_ && !game().computer_to_move();
            return controller_.name(Side::x) +
                   (needs_menu ? " may swap, in the menu" : " may swap");
        }
        return score_line(options(), is_still(now) ? game().score() : options().score);
    }

    [[nodiscard]] std::string detail() const {
        if (options().best_of > 0) {
            return "best of " + std::to_string(options().best_of);
        }
        if (controller_.rated()) {
            return "rated";
        }
        if (options().computer && (game().casual() || game().rated())) {
            return "casual";
        }
        return options().one_person() ? "unrated" : "";
    }

    bool show(const Event& event, Millis now) override {
        if (PlayScreen::show(event, now)) {
            return true;
        }
        if (controller_.ending()) {
            // In the box a trophy is a caption, with a star for its full stop.
            details_.push_back(event.kind == Event::Kind::trophy
                                   ? "★ " + event.text.substr(0, event.text.size() - 1)
                                   : event.text);
        }
        return controller_.ending().has_value();
    }

    void draw_panel(kit::Canvas& canvas, const Layout& layout, const Scene& scene) const override {
        constexpr int hint_rows = 9;
        const bool with_hints = names_cells();
        const std::optional<GameEnding>& ending = controller_.ending();
        hints_.draw_on_board(canvas, layout.board, scene);
        const Players noted = with_notes(players(), game(), controller_.opponent_is_guessing());
        kit::Rect rest = draw_opponents(canvas, layout, game(), noted, with_hints ? hint_rows : 3);
        if (with_hints) {
            rest = hints_.draw(canvas, rest, aim_.column(), services_.sides(opener_colour()));
        }
        const int hidden = ending ? rows_under_result(layout, game(), result_) : 0;
        draw_moves(canvas, rest.top_rows(rest.height - hidden), board(), options().opener_colour);
        if (ending && !holds_result_box(layout)) {
            const kit::Rect left = draw_details(canvas, layout, game(), details_);
            // The result has taken the score's place in the header.
            if (!result_has_title_) {
                draw_scores(canvas, left, noted);
            }
        }
    }

    kit::ScreenPtr result_box() {
        result_ = kit::result_popup(controller_.ending()->headline, details_,
                                    kit::choices_of(controller_.actions()));
        result_.title_alone_in_strip = true;
        result_.widest = result_width;
        result_.place = [this](kit::Rect area, kit::Size size) {
            return place_result_box(game(), layout_in(area), area, size);
        };
        result_.room = [this](kit::Size area) {
            const Layout layout = layout_in({0, 0, area.width, area.height});
            return holds_result_box(layout) ? result_room(layout, game()).size() : area;
        };
        return kit::popup_screen(result_);
    }

    HintPanel hints_;
    /// How it ended, the match, the rating and any trophies.
    std::vector<std::string> details_;
    kit::Popup result_;
    /// If not, the header says who has won.
    bool result_has_title_ = true;
    bool footer_holds_swap_ = true;
    bool covered_ = true;
    Millis last_tick_ = 0;
    Millis time_covered_ = 0;
};

}  // namespace

kit::ScreenPtr game_screen(Session<Game> session, const ScreenServices& services, GameStart start) {
    return std::make_unique<GameScreen>(services, std::move(session), start);
}

}  // namespace arcade::connect
