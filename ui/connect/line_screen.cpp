#include "ui/connect/line_screen.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "ui/connect/board/scene.hpp"
#include "ui/connect/tutor/incremental_job.hpp"
#include "ui/connect/tutor/puzzle_panel.hpp"
#include "ui/connect/tutor/review_view.hpp"

namespace arcade::connect {
namespace {

using kit::Key;
using kit::Millis;
using kit::Transition;

/// Time to take in each move before the next one falls.
constexpr Millis line_move_time = 700;

class LineScreen final : public kit::Screen {
public:
    LineScreen(ShownLine line, Services services)
        : line_(std::move(line)), services_(std::move(services)), step_(length()) {}

    [[nodiscard]] kit::Header header(Millis now) const override {
        return {"Review", line_.title, fmt::format("{} of {}", shown(now), length())};
    }
    [[nodiscard]] std::string_view help_page() const override { return "review"; }
    [[nodiscard]] kit::Size minimum_size() const override {
        return room_for(line_.retry.start.shape());
    }
    [[nodiscard]] Millis animation_end() const override { return playing_.end(); }

    Transition update(Millis now) override {
        if (playing_.length == 0) {
            playing_ = {now, line_move_time * length()};
        }
        return leave_if_refused(services_).value_or(Transition{});
    }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        Board board = line_.retry.start;
        for (int index = 0; index < shown(now); ++index) {
            std::ignore = board.drop(line_.moves[index]);
        }
        const Layout layout = lay_out_with_words(area, board.shape());
        Scene scene{board, line_.retry.opener_colour};
        if (!playing_.over(now)) {
            scene.since_drop = (now - playing_.start) % line_move_time;
        }
        draw_scene(canvas, layout.board, scene);
        const kit::Rect rest = draw_panel_text(
            canvas, layout.panel,
            {{line_.heading, "accent"}, {board.over() ? verdict(board) : line_.outlook}});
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
                retry_binding({Key::enter, Key::space, kit::key('r')}, "Enter", line_.retry,
                              services_, 2),
                {{Key::up, Key::down},
                 "↑↓",
                 "",
                 "Go back to the review",
                 [](Key) { return Transition::pop(); }},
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

    ShownLine line_;
    Services services_;
    /// The whole line plays once. After that, the arrows choose how much of it is shown.
    kit::Span playing_;
    int step_;
};

}  // namespace

kit::ScreenPtr line_screen(ShownLine line, const Services& services) {
    return std::make_unique<LineScreen>(std::move(line), services);
}

kit::Binding retry_binding(std::vector<Key> keys, std::string label, const Options& retry,
                           const Services& services, int screens) {
    return {std::move(keys), std::move(label), "retry",
            "Play on from here against the strongest opponent", [retry, services, screens](Key) {
                return Transition{.pops = screens, .pushed = new_game(retry, services)};
            }};
}

}  // namespace arcade::connect
