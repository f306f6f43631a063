#include "ui/connect/tutor/puzzle_screen.hpp"

#include <array>

#include <fmt/format.h>

#include "engine/connect/progress/trophies.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/board/aim.hpp"
#include "ui/connect/board/panel.hpp"
#include "ui/connect/board/scene.hpp"
#include "ui/connect/tutor/puzzle_panel.hpp"
#include "ui/control/worker.hpp"
#include "ui/kit/celebration.hpp"
#include "ui/kit/chart.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

using kit::Key;
using kit::Millis;
using kit::Transition;

/// The paragraphs as one, across the top of a window that has no room beside the board. Returns
/// the rows that it took.
int draw_strip(kit::Canvas& canvas, kit::Rect area, const std::vector<PanelText>& paragraphs) {
    std::string text;
    for (const PanelText& paragraph : paragraphs) {
        text += paragraph.text + " ";
    }
    const kit::Rect strip = area.top_rows(kit::wrapped_rows(text, area.width - 2));
    canvas.fill(strip, "dialog");
    kit::draw_paragraph(canvas, strip.inset(1, 0), text, "text");
    canvas.line(strip.inset(1, 0), paragraphs.front().text, paragraphs.front().role);
    return strip.height;
}

/// It opens no dialog: in a small window, one would cover the puzzle.
class PuzzleScreen final : public kit::Screen {
public:
    PuzzleScreen(std::shared_ptr<PuzzleTrainer> trainer, int index, PuzzleOrder order,
                 Services services)
        : trainer_(std::move(trainer)),
          index_(index),
          order_(order),
          services_(std::move(services)),
          board_(puzzle().board),
          rating_before_(rating().rating.rounded()) {}

    [[nodiscard]] kit::Header header(Millis now) const override {
        return {fmt::format("Puzzle {}", index_ + 1),
                index_ == trainer_->daily() ? "puzzle of the day" : "",
                shows_success(now) ? "Solved" : task_status()};
    }
    [[nodiscard]] std::string_view help_page() const override { return "puzzles"; }
    [[nodiscard]] Millis animation_end() const override { return drop_.end(); }
    [[nodiscard]] Millis celebration_end() const override { return celebration_.end(); }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        const Layout layout = lay_out(area, board_.shape(), puzzle_panel_rows);
        Scene scene{.board = board_, .aiming_side = player()};
        if (players_turn()) {
            scene.aim = aim_.column();
        }
        if (!drop_.over(now)) {
            scene.since_drop = now - drop_.start;
        }
        draw_scene(canvas, layout.board, scene);
        const kit::Rect panel = panel_text(layout.panel);
        if (layout.wide_panel()) {
            draw_progress(canvas, draw_tutor_panel(canvas, panel, text(now), face(now)));
        } else if (failure_ || shows_success(now)) {
            draw_panel_text(canvas, panel.below(draw_strip(canvas, area, text(now)) + 1),
                            task_text(puzzle()));
        } else {
            draw_panel_text(canvas, panel, text(now));
        }
        if (!players_turn()) {
            canvas.rest_cursor(panel_text(layout.panel).origin());
        }
        celebration_.draw(canvas, area, layout.board.banner(), now);
    }

    Transition update(Millis now) override {
        if (const auto hint = hint_.take(); hint && *hint) {
            hinted_column_ = *hint;
            aim_.point_at(**hint);
        }
        if (!drop_.over(now) || solved_ || failure_ || players_turn()) {
            return {};
        }
        if (const auto reply = reply_.take(); reply && *reply) {
            if ((*reply)->defence) {
                return let_fall(*(*reply)->defence, now);
            }
            trainer_->miss(index_);
            failure_ = why_it_fails(board_.moves().back(), (*reply)->forecast, moves_left());
        } else if (!reply_.pending()) {
            ask_for_reply();
        }
        return {};
    }

    std::vector<kit::Binding> bindings(Millis now) override {
        const kit::Binding hint{
            {Key::tab, Key::up}, "Tab", "hint", "Point at the right move; ↑ does too", [this](Key) {
                return ask_for_hint();
            }};
        const auto on_enter = [](std::string action, std::string description, auto act) {
            return kit::Binding{{Key::enter, Key::space}, "Enter", std::move(action),
                                std::move(description),   act,     true};
        };
        if (solved_) {
            return {on_enter("next puzzle", "Go on to another", [this](Key) { return go_on(); }),
                    kit::back_binding()};
        }
        if (failure_) {
            return {on_enter("try again", "Take the move back", [this](Key) { return retry(); }),
                    hint, kit::back_binding()};
        }
        return {aim_.arrows(),
                Aim::drop([this, now] { return players_turn() ? play(now) : Transition{}; }),
                hint,
                aim_.names(),
                {{Key::escape}, "Esc", "back", "Go back to the puzzles", [](Key) {
                     return Transition::pop();
                 }}};
    }

private:
    [[nodiscard]] const Puzzle& puzzle() const { return trainer_->puzzles()[index_]; }
    [[nodiscard]] const KeptRating& rating() const { return trainer_->standing().rating; }
    [[nodiscard]] Side player() const { return puzzle().board.to_move(); }
    [[nodiscard]] bool players_turn() const { return board_.to_move() == player(); }

    /// A move counts once it has been answered.
    [[nodiscard]] int moves_left() const {
        return puzzle().moves - (board_.move_count() - puzzle().board.move_count()) / 2;
    }

    [[nodiscard]] bool shows_success(Millis now) const { return solved_ && drop_.over(now); }

    [[nodiscard]] std::string task_status() const {
        return puzzle().goal == PuzzleGoal::win
                   ? fmt::format("{} to win in {}", mark(player()), moves_left())
                   : fmt::format("{} to defend", mark(player()));
    }

    [[nodiscard]] TutorFace face(Millis now) const {
        if (shows_success(now)) {
            return {"Solved!", Mood::happy};
        }
        Puzzle rest = puzzle();
        rest.moves = moves_left();
        return {task_headline(rest), failure_ ? Mood::sad : Mood::calm};
    }

    [[nodiscard]] std::vector<PanelText> text(Millis now) const {
        std::vector<PanelText> lines = task_text(puzzle());
        if (shows_success(now)) {
            lines = {{clean_ ? "Solved!" : "Solved, but not at the first try.", "accent"}};
            if (index_ == trainer_->daily()) {
                const int streak = trainer_->standing().streak(trainer_->today());
                lines.push_back({fmt::format("{}-day streak.", streak), "good"});
            }
            if (!trophy_news_.empty()) {
                lines.push_back({trophy_news_ + ".", "accent"});
            }
        } else if (failure_) {
            lines = {{"Not that one.", "bad"}, {*failure_}};
        } else if (moves_left() < puzzle().moves) {
            lines = {lines.front(), {fmt::format("Right! Now win in {}.", moves_left()), "good"}};
        }
        if (hinted_column_) {
            lines.push_back({fmt::format("Hint: play {}.", hinted_column_->letter()), "accent"});
        }
        if (const int change = rating().rating.rounded() - rating_before_; change != 0) {
            lines.push_back({fmt::format("Rating {} ({:+})", rating().text(), change),
                             change > 0 ? "good" : "bad"});
        }
        return lines;
    }

    void draw_progress(kit::Canvas& canvas, kit::Rect area) const {
        if (area.height >= 10 && rating().history.size() > 2) {
            const kit::Rect chart =
                area.top_rows(area.height - 3).bottom_rows(std::min(area.height - 4, 12));
            canvas.line(chart, "PUZZLE RATING", "heading");
            kit::draw_chart(canvas, chart.below(1), {rating().history}, "info", "dim");
        }
        if (area.height >= 2) {
            const std::span<const Puzzle> group = trainer_->group_of(index_);
            const int solved = trainer_->progress().count_solved(group);
            const double share = solved / static_cast<double>(group.size());
            const kit::Rect rows = area.bottom_rows(2);
            canvas.line(rows, upper_case(task_headline(puzzle())), "heading");
            canvas.line(
                rows,
                fmt::format("{} of {}{}", solved, group.size(), rows.width >= 24 ? " solved" : ""),
                "dim", kit::Align::right);
            canvas.fill(rows.row(1), "outline", U'─');
            kit::draw_bar(canvas, rows.row(1), std::array{kit::Segment{share, "good"}});
        }
    }

    Transition let_fall(Column column, Millis now) {
        const Status dropped = board_.drop(column);
        if (dropped) {
            drop_ = {now, drop_time(board_)};
            hint_.cancel();
            hinted_column_.reset();
        }
        return Transition::report(dropped);
    }

    Transition play(Millis now) {
        const bool first_move = board_ == puzzle().board;
        const bool is_solution = aim_.column() == puzzle().solution;
        Transition played = let_fall(aim_.column(), now);
        if (board_.winner() || (puzzle().goal == PuzzleGoal::hold && is_solution)) {
            solved_ = true;
            clean_ = trainer_->solve(index_);
            trophy_news_ =
                announcement(WonTrophies(services_.preferences).award(trophies_earned(*trainer_)));
            celebration_ = clean_ ? kit::Celebration("Solved!", drop_.end()) : kit::Celebration();
        } else if (first_move && !is_solution && !players_turn()) {
            // Without waiting for the reply, which the player could walk away from.
            trainer_->miss(index_);
        }
        return played;
    }

    void ask_for_reply() {
        reply_ = {
            services_.worker,
            [&computer = services_.computer, before = board_.after(board_.move_count() - 1),
             column = board_.moves().back(), left = moves_left()](const std::stop_token& stop) {
                return answer_puzzle_move(before, column, left, computer, stop);
            }};
    }

    Transition retry() {
        board_.take_back();
        failure_.reset();
        return {};
    }

    Transition ask_for_hint() {
        if (failure_) {
            retry();
        }
        if (players_turn()) {
            trainer_->miss(index_);
            hint_ = {services_.worker,
                     [&computer = services_.computer, board = board_](const std::stop_token& stop) {
                         return computer.oracle().best_move(board, stop);
                     }};
        }
        return {};
    }

    Transition go_on() {
        const std::optional<PuzzleGoal> goal =
            order_ == PuzzleOrder::suited ? std::nullopt : std::optional(PuzzleGoal::hold);
        const int next = order_ == PuzzleOrder::numbered
                             ? trainer_->progress().next_unsolved(trainer_->puzzles(), index_ + 1)
                             : trainer_->suggested(goal);
        return Transition::replace(puzzle_screen(trainer_, next, order_, services_));
    }

    std::shared_ptr<PuzzleTrainer> trainer_;
    int index_;
    PuzzleOrder order_;
    Services services_;
    Board board_;
    int rating_before_;
    Aim aim_{Shape{}};
    kit::Span drop_;
    kit::Celebration celebration_;
    control::Job<std::optional<PuzzleReply>> reply_;
    control::Job<std::optional<Column>> hint_;
    std::optional<Column> hinted_column_;
    /// Why the move on the board is wrong, if it is.
    std::optional<std::string> failure_;
    std::string trophy_news_;
    bool solved_ = false;
    bool clean_ = false;
};

}  // namespace

kit::ScreenPtr puzzle_screen(std::shared_ptr<PuzzleTrainer> trainer, int index, PuzzleOrder order,
                             const Services& services) {
    return std::make_unique<PuzzleScreen>(std::move(trainer), index, order, services);
}

}  // namespace arcade::connect
