#include <fmt/format.h>

#include "engine/connect/study/own_mistakes.hpp"
#include "ui/connect/board/aim.hpp"
#include "ui/connect/tutor/board_notes.hpp"
#include "ui/connect/tutor/incremental_job.hpp"
#include "ui/connect/tutor/lesson_screens.hpp"
#include "ui/connect/tutor/puzzle_panel.hpp"
#include "ui/connect/tutor/review_view.hpp"
#include "ui/kit/celebration.hpp"

namespace arcade::connect {
namespace {

using kit::Key;
using kit::Millis;
using kit::Transition;

class ExerciseScreen final : public kit::Screen {
public:
    ExerciseScreen(ExerciseSet set, int index, Services services)
        : set_(std::move(set)),
          index_(index),
          services_(std::move(services)),
          board_(exercise().board),
          aim_(board_.shape()),
          hints_(Hints(board_)) {}

    [[nodiscard]] kit::Header header(Millis /*now*/) const override {
        return {set_.title, "", fmt::format("{} of {}", index_ + 1, set_.exercises.size())};
    }
    [[nodiscard]] std::string_view help_page() const override { return "lessons"; }
    [[nodiscard]] kit::Size minimum_size() const override { return room_for(board_.shape()); }
    [[nodiscard]] Millis animation_end() const override { return drop_.end(); }
    [[nodiscard]] Millis celebration_end() const override { return celebration_.end(); }

    Transition update(Millis /*now*/) override {
        if (std::optional<Transition> leave = leave_if_refused(services_)) {
            return *std::move(leave);
        }
        hints_.update(services_);
        return {};
    }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        const Layout layout = lay_out_with_words(area, board_.shape());
        Scene scene{.board = board_, .aim = played() ? std::nullopt : std::optional(aim_.column())};
        if (!drop_.over(now)) {
            scene.since_drop = now - drop_.start;
        }
        draw_scene(canvas, layout.board, scene);
        const Reason shown = comment();
        light_cells(canvas, layout.board, scene, shown.cells);
        draw_tutor_panel(canvas, layout.panel, {heading(), {shown.text}}, face());
        if (played()) {
            canvas.rest_cursor(layout.panel.origin());
        }
        celebration_.draw(canvas, area, layout.board.banner(), now);
    }

    std::vector<kit::Binding> bindings(Millis now) override {
        if (played()) {
            const std::string_view onward = is_last() ? "finish" : "next";
            return {{{Key::enter, Key::space},
                     "Enter",
                     std::string(solved() ? onward : "try again"),
                     solved() ? "Go on" : "Take the move back",
                     [this](Key) { return solved() ? go_on() : take_back(); },
                     true},
                    kit::back_binding()};
        }
        return {aim_.arrows(),
                Aim::drop([this, now] { return play(now); }),
                {{Key::tab, Key::up},
                 "Tab",
                 "hint",
                 "Point at a right move; ↑ does too",
                 [this](Key) {
                     aim_.point_at(exercise().answers.front());
                     clean_ = false;
                     hinted_ = true;
                     return Transition{};
                 }},
                aim_.names(),
                {{Key::escape}, "Esc", "back", "Leave", [](Key) { return Transition::pop(); }}};
    }

private:
    [[nodiscard]] const Exercise& exercise() const { return set_.exercises[index_]; }
    [[nodiscard]] bool is_last() const { return index_ + 1 == std::ssize(set_.exercises); }
    [[nodiscard]] bool played() const { return board_ != exercise().board; }
    [[nodiscard]] bool solved() const {
        return played() && exercise().accepts(board_.moves().back());
    }

    [[nodiscard]] TutorFace face() const {
        if (solved()) {
            return {"Right!", Mood::happy};
        }
        return {"Lesson", played() ? Mood::sad : Mood::calm};
    }

    [[nodiscard]] PanelText heading() const {
        if (played()) {
            return solved() ? PanelText{"Right!", "good"} : PanelText{"Not that one.", "bad"};
        }
        const Side side = board_.to_move();
        return {
            fmt::format(
                "You are {}.{}", mark(side),
                hinted_ ? fmt::format(" Hint: play {}.", exercise().answers.front().letter()) : ""),
            label_role(disc_colour(side, DiscColour::red))};
    }

    /// The words beside the board, and the cells that they name.
    [[nodiscard]] Reason comment() const {
        if (!played() || (solved() && !exercise().explanation.empty())) {
            const std::string& text = played() ? exercise().explanation : exercise().task;
            return {.text = text, .cells = cells_named_in(text, board_.shape())};
        }
        const Reason* reason = hints_->reason(board_.moves().back());
        return reason != nullptr ? *reason : Reason{.text = "…"};
    }

    Transition play(Millis now) {
        if (const Status dropped = board_.drop(aim_.column()); !dropped) {
            return Transition::refuse(dropped.error());
        }
        drop_ = {now, drop_time(board_)};
        clean_ = clean_ && solved();
        if (solved()) {
            set_.on_solved(index_, clean_);
            celebration_ = is_last() ? kit::Celebration("Done!", drop_.end()) : kit::Celebration();
        }
        return {};
    }

    Transition take_back() {
        board_.take_back();
        return {};
    }

    Transition go_on() {
        return is_last() ? Transition::pop()
                         : Transition::replace(
                               std::make_unique<ExerciseScreen>(set_, index_ + 1, services_));
    }

    ExerciseSet set_;
    int index_;
    Services services_;
    Board board_;
    Aim aim_;
    IncrementalJob<Hints> hints_;
    kit::Span drop_;
    kit::Celebration celebration_;
    bool clean_ = true;
    bool hinted_ = false;
};

}  // namespace

kit::ScreenPtr exercise_screen(ExerciseSet set, const Services& services) {
    return std::make_unique<ExerciseScreen>(std::move(set), 0, services);
}

Result<kit::ScreenPtr> own_mistakes_screen(const Services& services) {
    ExerciseSet set = own_mistakes(services.preferences);
    if (set.exercises.empty()) {
        return Error{std::string(no_own_mistakes)};
    }
    return exercise_screen(std::move(set), services);
}

}  // namespace arcade::connect
