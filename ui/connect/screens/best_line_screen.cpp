
#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "ui/connect/screens/board/scene.hpp"
#include "ui/connect/screens/board_notes.hpp"
#include "ui/connect/screens/puzzle_panel.hpp"
#include "ui/connect/screens/screens.hpp"

namespace arcade::connect {
namespace {

using kit::Transition;

/// Time to take in each move before the next one falls.
constexpr Millis line_move_time = 700;

class BestLineScreen final : public kit::Screen {
public:
    BestLineScreen(BestLine line, ScreenServices services)
        : line_(std::move(line)), services_(std::move(services)), step_(length()) {}

    [[nodiscard]] kit::Header header(Millis now) const override {
        return {line_.in_review ? "Review" : "Why", line_.title,
                fmt::format("{} of {}", shown(now), length())};
    }
    [[nodiscard]] std::string_view help_page() const override { return "review"; }
    [[nodiscard]] kit::Size minimum_size() const override {
        return room_for(line_.retry.start.shape());
    }
    [[nodiscard]] Millis animation_end() const override { return playing_.end(); }
    [[nodiscard]] kit::Rect room_for_notices(kit::Rect area) const override {
        return lay_out_with_words(area, line_.retry.start.shape()).room_for_notices();
    }

    Transition update(Millis now) override {
        if (playing_.length == 0) {
            playing_ = {now, line_move_time * length()};
        }
        // The review below says why.
        return services_.game.gate.check_matches(line_.retry.start, SolverUse::review)
                   ? Transition::pop()
                   : Transition{};
    }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        Board board = line_.retry.start;
        for (int index = 0; index < shown(now); ++index) {
            std::ignore = board.drop(line_.moves[index]);
        }
        const Layout layout = lay_out_with_words(area, board.shape());
        Scene scene{.board = board, .opener_colour = line_.retry.opener_colour, .numbered = true};
        if (!playing_.over(now)) {
            scene.since_drop = (now - playing_.start) % line_move_time;
        }
        draw_scene(canvas, layout.board, scene);
        if (shown(now) == length()) {
            light_cells(canvas, layout.board, scene, line_.lit);
        }
        const SideNames sides = services_.sides(line_.retry.opener_colour);
        const kit::Rect rest =
            draw_panel_text(canvas, layout.panel,
                            {{line_.heading, "accent"},
                             {sides.reword(board.over() ? verdict(board) : line_.outlook)}});
        draw_line(canvas, rest, shown(now));
        canvas.rest_cursor(layout.panel.origin());
    }

    std::vector<kit::Binding> bindings(Millis /*now*/) override {
        return {{{Key::left, Key::right},
                 "←→",
                 "step",
                 "Go back or on by one move",
                 [this](Key pressed) {
                     step_ = std::clamp(step_ + direction_of(pressed), 0, length());
                     return Transition{};
                 }},
                {{Key::enter, Key::space, kit::key('r')},
                 "Enter",
                 line_.in_review ? "retry" : "back",
                 line_.in_review ? "Play on from here against the strongest opponent" : "Go back",
                 [this](Key) {
                     if (!line_.in_review) {
                         return Transition::pop();
                     }
                     return Transition{.pops = 2,
                                       .pushed = screen_for(NewGame{line_.retry}, services_)};
                 }},
                {{Key::up, Key::down}, "↑↓", "", "Go back", [](Key) { return Transition::pop(); }},
                kit::back_binding()};
    }

private:
    [[nodiscard]] int length() const { return static_cast<int>(line_.moves.size()); }

    [[nodiscard]] int shown(Millis now) const {
        return playing_.over(now) ? step_
                                  : 1 + static_cast<int>((now - playing_.start) / line_move_time);
    }

    void draw_line(kit::Canvas& canvas, kit::Rect area, int moves) const {
        if (area.height < 2) {
            return;
        }
        canvas.line(area, "THE LINE", "heading");
        const int per_row = area.width / 4 * 2;
        for (int index = 0; index < std::min(moves, per_row * (area.height - 1)); ++index) {
            const Side side = (line_.retry.start.move_count() + index) % 2 == 0 ? Side::o : Side::x;
            canvas.text({area.x + index % per_row * 2, area.y + 1 + index / per_row},
                        std::string(1, line_.moves[index].letter()),
                        label_role(line_.retry.colour_of(side)));
        }
    }

    BestLine line_;
    ScreenServices services_;
    /// The whole line plays once. After that, the arrows choose how much of it is shown.
    kit::Span playing_;
    int step_;
};

}  // namespace

kit::ScreenPtr best_line_screen(BestLine line, const ScreenServices& services) {
    return std::make_unique<BestLineScreen>(std::move(line), services);
}

void add_why_binding(std::vector<kit::Binding>& table, const Board& board, const Reason& reason,
                     const ScreenServices& services, Key key, DiscColour opener_colour) {
    if (reason.line.size() < 2) {
        return;
    }
    const BestLine line{
        .heading = fmt::format("{} plays {}.", services.sides(opener_colour).of(board.to_move()),
                               reason.line.front().letter()),
        .outlook = reason.text,
        .moves = reason.line,
        .lit = reason.cells,
        .retry = {.start = board, .opener_colour = opener_colour},
        .in_review = false};
    table.push_back(
        {{key},
         key == Key::up ? "↑" : "Tab",
         "why",
         "Play out the line that the explanation speaks of",
         [line, &services](Key) { return Transition::push(best_line_screen(line, services)); }});
}

}  // namespace arcade::connect
