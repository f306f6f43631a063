#include <algorithm>

#include <fmt/format.h>

#include "engine/connect/progress/trophies.hpp"
#include "engine/connect/tutor/puzzle_rush.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/board/aim.hpp"
#include "ui/connect/board/panel.hpp"
#include "ui/connect/board/scene.hpp"
#include "ui/connect/tutor/puzzle_panel.hpp"
#include "ui/connect/tutor/puzzle_screen.hpp"
#include "ui/kit/celebration.hpp"
#include "ui/kit/lettering.hpp"

namespace arcade::connect {
namespace {

class RushScreen final : public kit::Screen {
public:
    RushScreen(std::shared_ptr<PuzzleTrainer> trainer, Services services)
        : trainer_(std::move(trainer)),
          services_(std::move(services)),
          rush_(trainer_->puzzles(), services_.seeds.next()),
          shown_(rush_.puzzle()),
          board_(shown_.board) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {.title = "Puzzle rush",
                .status = fmt::format("{} solved  {}", rush_.score(), clock_text(left_))};
    }
    [[nodiscard]] std::string_view help_page() const override { return "puzzles"; }
    [[nodiscard]] kit::Millis animation_end() const override { return drop_.end(); }
    [[nodiscard]] kit::Millis celebration_end() const override { return celebration_.end(); }

    void tick(kit::Millis real_time) override {
        if (!ended_) {
            deadline_ = deadline_.value_or(real_time + left_);
            left_ = std::max<kit::Millis>(0, *deadline_ - real_time);
        }
    }
    [[nodiscard]] std::optional<kit::Millis> next_tick_in() const override {
        return ended_ || left_ == 0 ? std::nullopt : std::optional(kit::until_clock_changes(left_));
    }

    kit::Transition update(kit::Millis now) override {
        if (ended_ || !drop_.over(now)) {
            return {};
        }
        if (rush_.over() || left_ == 0) {
            ended_ = true;
            new_best_ = trainer_->finish_rush(rush_.score());
            trophy_news_ =
                announcement(WonTrophies(services_.preferences).award(trophies_earned(*trainer_)));
            celebration_ = new_best_ ? kit::Celebration("New best!", now) : kit::Celebration();
        } else {
            shown_ = rush_.puzzle();
            board_ = shown_.board;
        }
        return {};
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis now) const override {
        const Layout layout = lay_out(area, Shape{}, puzzle_panel_rows);
        Scene scene{.board = board_};
        if (!drop_.over(now)) {
            scene.since_drop = now - drop_.start;
        } else if (!ended_) {
            scene.aim = aim_.column();
        }
        draw_scene(canvas, layout.board, scene);
        const kit::Rect panel = panel_text(layout.panel);
        const kit::Rect rest = draw_tutor_panel(canvas, panel, text(), face());
        kit::draw_large_text(canvas,
                             rest.bottom_rows(std::min(rest.height, rest.width >= 44 ? 8 : 4)),
                             ended_ ? std::to_string(rush_.score()) : clock_text(left_));
        if (ended_) {
            canvas.rest_cursor(panel.origin());
        }
        celebration_.draw(canvas, area, layout.board.banner(), now);
    }

    std::vector<kit::Binding> bindings(kit::Millis now) override {
        using kit::Key;
        if (ended_) {
            return {
                {{Key::enter, Key::space},
                 "Enter",
                 "rush again",
                 "Start another rush",
                 [this](Key) { return kit::Transition::replace(rush_screen(trainer_, services_)); },
                 true},
                kit::back_binding()};
        }
        kit::Binding drop = Aim::drop([this, now] { return answer(now); });
        // A second press must not answer a puzzle that has not been seen.
        drop.guarded = true;
        return {aim_.arrows(),
                drop,
                aim_.names(),
                {{Key::escape}, "Esc", "stop", "End the rush with this score", [this](Key) {
                     deadline_ = 0;
                     return kit::Transition{};
                 }}};
    }

private:
    [[nodiscard]] std::vector<PanelText> text() const {
        if (ended_) {
            const int best = trainer_->standing().best_rush;
            return {
                {rush_.misses() == PuzzleRush::most_misses ? "Three misses." : "The rush is over.",
                 "title"},
                {counted(rush_.score(), "puzzle") + " solved.", "accent"},
                {new_best_ ? "A new best!" : fmt::format("Your best is {}.", best), "good"},
                trophy_news_.empty() ? last_answer_.value_or(PanelText{})
                                     : PanelText{trophy_news_ + ".", "accent"}};
        }
        std::vector<PanelText> lines = task_text(shown_);
        lines.back() = {fmt::format("Misses {} of {}", rush_.misses(), PuzzleRush::most_misses),
                        "dim"};
        lines.push_back(last_answer_.value_or(PanelText{"Play only the first move.", "dim"}));
        return lines;
    }

    [[nodiscard]] TutorFace face() const {
        if (ended_) {
            return {new_best_ ? "New best!" : "Over", new_best_ ? Mood::happy : Mood::calm};
        }
        const bool missed = last_answer_ && last_answer_->role == "bad";
        return {task_headline(shown_), missed ? Mood::startled : Mood::calm};
    }

    kit::Transition answer(kit::Millis now) {
        const Status dropped = board_.drop(aim_.column());
        if (dropped) {
            drop_ = {now, drop_time(board_)};
            last_answer_ =
                rush_.answer(aim_.column())
                    ? PanelText{"✓ Right!", "good"}
                    : PanelText{fmt::format("× Last was {}.", shown_.solution.letter()), "bad"};
        }
        return kit::Transition::report(dropped);
    }

    std::shared_ptr<PuzzleTrainer> trainer_;
    Services services_;
    PuzzleRush rush_;
    /// While an answer falls, the puzzle before the rush's own.
    Puzzle shown_;
    Board board_;
    Aim aim_{Shape{}};
    std::optional<PanelText> last_answer_;
    kit::Span drop_;
    kit::Celebration celebration_;
    std::optional<kit::Millis> deadline_;
    kit::Millis left_ = PuzzleRush::seconds * 1000;
    std::string trophy_news_;
    bool ended_ = false;
    bool new_best_ = false;
};

}  // namespace

kit::ScreenPtr rush_screen(std::shared_ptr<PuzzleTrainer> trainer, const Services& services) {
    return std::make_unique<RushScreen>(std::move(trainer), services);
}

}  // namespace arcade::connect
