#include <algorithm>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "ui/connect/better_line.hpp"
#include "ui/connect/board/panel.hpp"
#include "ui/connect/board/scene.hpp"
#include "ui/connect/screens.hpp"
#include "ui/connect/tutor/incremental_job.hpp"
#include "ui/connect/tutor/review_view.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

using kit::Key;
using kit::Millis;
using kit::Transition;

class ReviewScreen final : public kit::Screen {
public:
    ReviewScreen(const Game& game, Services services)
        : options_(game.options()),
          services_(services),
          review_(Review(game.board())),
          step_(last_step()) {}

    [[nodiscard]] kit::Header header(Millis /*now*/) const override {
        return {"Review",
                review_->complete() ? "" : fmt::format("analysing, {}%", review_->percent_done()),
                fmt::format("Move {} of {}", step_, last_step())};
    }
    [[nodiscard]] std::string_view help_page() const override { return "review"; }
    [[nodiscard]] kit::Size minimum_size() const override {
        return room_for(review_->game().shape());
    }

    Transition update(Millis /*now*/) override {
        review_.update(services_);
        if (review_->complete() && !std::exchange(placed_, true)) {
            step_ = turning_point();
        }
        return {};
    }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis /*now*/) const override {
        const Board board = review_->game().after(step_);
        const ReviewLayout layout = lay_out_review(area, board.shape());
        draw_scene(canvas, layout.board, {board, options_.opener_colour});
        draw_standings(canvas, layout.graph, *review_, options_, step_);
        draw_mistakes(canvas, layout.list, *review_, options_, step_);
        const int rows = kit::draw_paragraph(canvas, layout.words, last_move(),
                                             mistake() != nullptr ? "accent" : "title");
        kit::draw_paragraph(canvas, layout.words.below(rows), outlook(board), "text");
        canvas.rest_cursor(layout.words.origin());
    }

    std::vector<kit::Binding> bindings(Millis /*now*/) override {
        std::vector<kit::Binding> table{
            {{Key::left, Key::right},
             "←→",
             "step",
             "Go back or on by one move",
             [this](Key pressed) { return go_to(step_ + direction_of(pressed)); }}};
        if (mistake() != nullptr) {
            table.push_back({{Key::enter, Key::space},
                             "Enter",
                             "better move",
                             "See the better move, and the play that follows",
                             [this](Key) {
                                 return Transition::push(better_line_screen(
                                     *review_, *mistake(), retry_options(), services_));
                             }});
            table.push_back(retry_binding({kit::key('r')}, "R", retry_options(), services_));
        } else if (!review_->game().after(step_).over()) {
            table.push_back(retry_binding({Key::enter, Key::space, kit::key('r')}, "Enter",
                                          retry_options(), services_));
        } else {
            table.push_back({{Key::enter, Key::space},
                             "Enter",
                             "done",
                             "Leave the review",
                             [](Key) { return Transition::pop(); },
                             true});
        }
        if (!review_->mistakes().empty()) {
            table.push_back(
                {{Key::up, Key::down},
                 "↑↓",
                 "mistakes",
                 "Go to another mistake",
                 [this](Key pressed) { return go_to(next_mistake(direction_of(pressed))); }});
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
    [[nodiscard]] int last_step() const { return review_->game().move_count(); }

    /// The move just shown, if it was one.
    [[nodiscard]] const Mistake* mistake() const {
        const auto found = std::ranges::find(review_->mistakes(), step_ - 1, &Mistake::move_index);
        return found == review_->mistakes().end() ? nullptr : &*found;
    }

    /// The last mistake of the player, or of anybody if the player made none.
    [[nodiscard]] int turning_point() const {
        int step = last_step();
        bool by_player = false;
        for (const Mistake& made : review_->mistakes()) {
            if (!by_player || !options_.is_computer(made.side)) {
                step = made.move_index + 1;
                by_player = !options_.is_computer(made.side);
            }
        }
        return step;
    }

    /// It goes round at either end.
    [[nodiscard]] int next_mistake(int direction) const {
        int index = step_;
        do {
            index = kit::cycle(index, direction, last_step() + 1);
        } while (std::ranges::count(review_->mistakes(), index - 1, &Mistake::move_index) == 0);
        return index;
    }

    Transition go_to(int step) {
        step_ = std::clamp(step, 0, last_step());
        placed_ = true;
        return {};
    }

    /// From before a mistake, as the side that made it; otherwise from the position shown.
    [[nodiscard]] Options retry_options() const {
        const Board start = review_->game().after(mistake() != nullptr ? step_ - 1 : step_);
        const bool keeps_sides = mistake() == nullptr && options_.computer;
        return {.start = start,
                .computer = Level::perfect,
                .computer_side = keeps_sides ? options_.computer_side : other(start.to_move()),
                .opener_colour = options_.opener_colour};
    }

    [[nodiscard]] std::string last_move() const {
        if (step_ == 0) {
            return "The empty board.";
        }
        const Side side = step_ % 2 == 1 ? Side::o : Side::x;
        const std::string name = player_name(options_, side, services_.settings.shown_name());
        const std::string who = options_.computer ? fmt::format("{} ({})", name, mark(side)) : name;
        return fmt::format("{} played {}{}.", who, review_->game().moves()[step_ - 1].letter(),
                           mistake() != nullptr ? " and " + fault_of(*mistake()) : "");
    }

    [[nodiscard]] std::string outlook(const Board& board) const {
        if (board.over()) {
            return verdict(board);
        }
        const std::optional<Standing>& standing = review_->standing(step_);
        if (!standing) {
            return "Analysing…";
        }
        if (mistake() == nullptr) {
            return prospects(*standing);
        }
        const Standing before = *review_->standing(step_ - 1);
        const Forecast missed = before.for_side(mistake()->side);
        const char better = mistake()->better_line.front().letter();
        if (missed.outcome == Outcome::win) {
            return fmt::format("Column {} wins in {}. Enter shows how.", better, missed.moves);
        }
        return fmt::format("Column {} {}. Enter shows how.", better,
                           before.exact ? "holds the draw" : "looks better");
    }

    Options options_;
    Services services_;
    IncrementalJob<Review> review_;
    int step_;
    /// Once the player or the finished analysis has chosen a step, it is left alone.
    bool placed_ = false;
};

}  // namespace

kit::ScreenPtr review_screen(const Game& game, const Services& services) {
    return std::make_unique<ReviewScreen>(game, services);
}

}  // namespace arcade::connect
