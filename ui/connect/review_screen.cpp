#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "assets/assets.hpp"
#include "engine/connect/study/accuracy_history.hpp"
#include "engine/connect/study/lesson.hpp"
#include "engine/connect/study/own_mistakes.hpp"
#include "ui/connect/analysis_screen.hpp"
#include "ui/connect/line_screen.hpp"
#include "ui/connect/screens.hpp"
#include "ui/connect/tutor/board_notes.hpp"
#include "ui/connect/tutor/incremental_job.hpp"
#include "ui/connect/tutor/lesson_screens.hpp"
#include "ui/connect/tutor/puzzle_panel.hpp"
#include "ui/connect/tutor/review_view.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

using kit::Key;
using kit::Millis;
using kit::Transition;

class ReviewScreen final : public kit::Screen {
public:
    ReviewScreen(ReviewedGame game, Services services)
        : game_(std::move(game)),
          services_(std::move(services)),
          course_(asset("connect/lessons.txt"), services_.preferences),
          review_(Review(game_.board)),
          step_(last_step()) {}

    [[nodiscard]] kit::Header header(Millis /*now*/) const override {
        return {"Review",
                review_->complete() ? "" : fmt::format("analysing, {}%", review_->percent_done()),
                fmt::format("Move {} of {}", step_, last_step())};
    }
    [[nodiscard]] std::string_view help_page() const override { return "review"; }
    [[nodiscard]] kit::Size minimum_size() const override { return room_for(game_.board.shape()); }

    Transition update(Millis /*now*/) override {
        if (std::optional<Transition> leave = leave_if_refused(services_)) {
            return *std::move(leave);
        }
        review_.update(services_);
        if (review_->complete() && !std::exchange(mistakes_kept_, true)) {
            keep_own_mistakes(game_, *review_, services_.preferences);
            keep_accuracy(game_, *review_, services_.preferences);
            if (const Turn* first = most_instructive_turn(game_, *review_);
                first != nullptr && !stepped_) {
                step_ = first->index + 1;
            }
        }
        return {};
    }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis /*now*/) const override {
        const Board board = game_.board.after(step_);
        const ReviewLayout layout = lay_out_review(area, board.shape());
        const Scene scene{board, game_.opener_colour};
        draw_scene(canvas, layout.board, scene);
        if (const Turn* shown = turn()) {
            draw_values(canvas, layout.board, scene, shown->values, shown->played);
            light_cells(canvas, layout.board, scene, shown->reason.cells);
        }
        draw_standings(canvas, layout.graph, *review_, game_, step_);
        draw_summary(canvas, layout.summary, *review_, game_);
        draw_panel_text(canvas, layout.words, words(board));
        draw_mistakes(canvas, layout.list, *review_, game_, step_);
        canvas.rest_cursor(layout.words.origin());
    }

    std::vector<kit::Binding> bindings(Millis /*now*/) override {
        std::vector<kit::Binding> table{
            {{Key::left, Key::right},
             "←→",
             "step",
             "Go back or on by one move",
             [this](Key pressed) { return go_to(step_ + direction_of(pressed)); }},
            enter_binding()};
        if (!review_->notable_turns().empty()) {
            table.push_back(
                {{Key::up, Key::down},
                 "↑↓",
                 "mistakes",
                 "Go to another mistake",
                 [this](Key pressed) { return go_to(next_notable(direction_of(pressed))); }});
        }
        if (turn() != nullptr && turn()->reason.fault) {
            table.push_back(
                {{kit::key('l')},
                 "L",
                 "lesson",
                 "Take the lesson on this kind of mistake",
                 [this](Key) {
                     return Transition::push(exercise_screen(
                         course_.exercises(course_.lesson(turn()->reason.lesson)), services_));
                 }});
        }
        table.push_back(analyse_binding(game_.board, step_, services_));
        if (has_better_line()) {
            table.push_back(
                retry_binding({kit::key('r')}, "R", retry_options(step_ - 1), services_));
        }
        if (turn() != nullptr && turn()->reason.line.size() > 1) {
            table.push_back({{Key::tab},
                             "Tab",
                             "why",
                             "Play out the line that the explanation speaks of",
                             [this](Key) { return show_line(turn()->reason.line); }});
        }
        table.push_back(
            {{Key::home, Key::end},
             "Home End",
             "",
             "Go to the start or the end",
             [this](Key pressed) { return go_to(pressed == Key::home ? 0 : last_step()); }});
        table.push_back(kit::back_binding());
        return table;
    }

private:
    [[nodiscard]] int last_step() const { return game_.board.move_count(); }

    /// The move just shown, once it has been judged.
    [[nodiscard]] const Turn* turn() const { return review_->turn(step_ - 1); }
    [[nodiscard]] bool has_better_line() const {
        return turn() != nullptr && !turn()->better_line.empty();
    }

    [[nodiscard]] std::vector<PanelText> words(const Board& board) const {
        const Turn* shown = turn();
        if (shown == nullptr) {
            const std::optional<Standing>& standing = review_->standing(step_);
            return {{step_ == 0 ? "The empty board." : "Analysing…", "title"},
                    {standing && !board.over() ? prospects(*standing) : ""}};
        }
        std::vector<PanelText> text{
            {turn_heading(game_, *shown), shown->is_notable() ? "accent" : "title"},
            {shown->reason.text}};
        if (board.over()) {
            text.push_back({verdict(board), "title"});
        } else if (shown->is_notable()) {
            text.push_back(
                {fmt::format("Lesson: {}", course_.lesson(shown->reason.lesson).title), "info"});
        }
        return text;
    }

    kit::Binding enter_binding() {
        if (has_better_line()) {
            return {{Key::enter, Key::space},
                    "Enter",
                    "better move",
                    "See the better move, and the play that follows",
                    [this](Key) { return show_line(turn()->better_line); }};
        }
        if (!game_.board.after(step_).over()) {
            return retry_binding({Key::enter, Key::space, kit::key('r')}, "Enter",
                                 retry_options(step_), services_);
        }
        return {{Key::enter, Key::space},
                "Enter",
                "done",
                "Leave the review",
                [](Key) { return Transition::pop(); },
                true};
    }

    /// From the position before the move just shown.
    [[nodiscard]] Transition show_line(const std::vector<Column>& moves) const {
        const Turn& shown = *turn();
        const bool differs = moves.front() != shown.played;
        const Standing standing = review_->standing(differs ? step_ - 1 : step_).value();
        const std::string plays =
            fmt::format("{} plays {}", mark(shown.side), moves.front().letter());
        return Transition::push(line_screen(
            {.title = differs ? "the better move" : "what follows",
             .heading = differs ? fmt::format("{} instead of {}.", plays, shown.played.letter())
                                : plays + ", as in the game.",
             .outlook = prospects(standing),
             .moves = moves,
             .retry = retry_options(step_ - 1)},
            services_));
    }

    /// It goes round at either end.
    [[nodiscard]] int next_notable(int direction) const {
        const std::vector<const Turn*> notable = review_->notable_turns();
        int index = step_;
        do {
            index = kit::cycle(index, direction, last_step() + 1);
        } while (std::ranges::count(notable, index - 1, &Turn::index) == 0);
        return index;
    }

    Transition go_to(int step) {
        step_ = std::clamp(step, 0, last_step());
        stepped_ = true;
        return {};
    }

    /// A move is tried again by the side that made it. From the position shown, the player keeps
    /// their side.
    [[nodiscard]] Options retry_options(int step) const {
        const Board start = game_.board.after(step);
        const bool keeps_side = step == step_ && game_.own_sides.size() == 1;
        return {.start = start,
                .computer = Level::perfect,
                .computer_side = other(keeps_side ? game_.own_sides.front() : start.to_move()),
                .opener_colour = game_.opener_colour};
    }

    ReviewedGame game_;
    Services services_;
    Course course_;
    IncrementalJob<Review> review_;
    int step_;
    /// Once the player has chosen a step, the finished analysis leaves it alone.
    bool stepped_ = false;
    bool mistakes_kept_ = false;
};

}  // namespace

kit::ScreenPtr review_screen(ReviewedGame game, const Services& services) {
    return std::make_unique<ReviewScreen>(std::move(game), services);
}

kit::ScreenPtr review_screen(const Game& game, const Services& services) {
    return review_screen(reviewed(game, services.settings.name), services);
}

}  // namespace arcade::connect
