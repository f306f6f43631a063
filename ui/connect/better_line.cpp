#include "ui/connect/better_line.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "ui/connect/board/scene.hpp"
#include "ui/connect/tutor/review_view.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

using kit::Key;
using kit::Millis;
using kit::Transition;

/// Time to take in each move before the next one falls.
constexpr Millis line_move_time = 700;

class BetterLineScreen final : public kit::Screen {
public:
    BetterLineScreen(Review review, Mistake mistake, Options retry, Services services)
        : review_(std::move(review)),
          mistake_(std::move(mistake)),
          retry_(std::move(retry)),
          services_(services),
          step_(length()) {}

    [[nodiscard]] kit::Header header(Millis now) const override {
        return {"Review", "the better move", fmt::format("{} of {}", shown(now), length())};
    }
    [[nodiscard]] std::string_view help_page() const override { return "review"; }
    [[nodiscard]] kit::Size minimum_size() const override { return room_for(retry_.start.shape()); }
    [[nodiscard]] Millis animation_end() const override { return playing_.end(); }

    Transition update(Millis now) override {
        if (playing_.length == 0) {
            playing_ = {now, line_move_time * length()};
        }
        return {};
    }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        Board board = retry_.start;
        for (int index = 0; index < shown(now); ++index) {
            std::ignore = board.drop(mistake_.better_line[index]);
        }
        const ReviewLayout layout = lay_out_review(area, board.shape());
        Scene scene{board, retry_.opener_colour};
        if (!playing_.over(now)) {
            scene.since_drop = (now - playing_.start) % line_move_time;
        }
        draw_scene(canvas, layout.board, scene);
        draw_standings(canvas, layout.graph, review_, retry_, mistake_.move_index);

        const std::string instead =
            fmt::format("{} plays {} instead of {}.", mark(mistake_.side),
                        mistake_.better_line.front().letter(), mistake_.played.letter());
        const int rows = kit::draw_paragraph(canvas, layout.words, instead, "accent");
        kit::draw_paragraph(
            canvas, layout.words.below(rows),
            board.over() ? verdict(board) : prospects(*review_.standing(mistake_.move_index)),
            "text");
        draw_line(canvas, layout.list, shown(now));
        canvas.rest_cursor(layout.words.origin());
    }

    std::vector<kit::Binding> bindings(Millis /*now*/) override {
        return {
            {{Key::left, Key::right},
             "←→",
             "step",
             "Go back or on by one move",
             [this](Key pressed) {
                 step_ = std::clamp(step_ + direction_of(pressed), 0, length());
                 return Transition{};
             }},
            retry_binding({Key::enter, Key::space, kit::key('r')}, "Enter", retry_, services_, 2),
            {{Key::up, Key::down},
             "↑↓",
             "",
             "Go back to the review",
             [](Key) { return Transition::pop(); }},
            kit::back_binding()};
    }

private:
    [[nodiscard]] int length() const { return static_cast<int>(mistake_.better_line.size()); }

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
            const Side side = index % 2 == 0 ? mistake_.side : other(mistake_.side);
            canvas.text({area.x + index % per_row * 2, area.y + 1 + index / per_row},
                        std::string(1, mistake_.better_line[index].letter()),
                        label_role(retry_.colour_of(side)));
        }
    }

    Review review_;
    Mistake mistake_;
    Options retry_;
    Services services_;
    /// The whole line plays once. After that, the arrows choose how much of it is shown.
    kit::Span playing_;
    int step_;
};

}  // namespace

kit::ScreenPtr better_line_screen(const Review& review, const Mistake& mistake,
                                  const Options& retry, const Services& services) {
    return std::make_unique<BetterLineScreen>(review, mistake, retry, services);
}

kit::Binding retry_binding(std::vector<Key> keys, std::string label, const Options& retry,
                           const Services& services, int screens) {
    return {std::move(keys), std::move(label), "retry",
            "Play on from here against the strongest opponent", [retry, services, screens](Key) {
                return Transition{.pops = screens, .pushed = new_game(retry, services)};
            }};
}

}  // namespace arcade::connect
