#include "ui/connect/tutor/puzzle_screen.hpp"

#include <array>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "ui/connect/board/aim.hpp"
#include "ui/connect/board/panel.hpp"
#include "ui/connect/board/scene.hpp"
#include "ui/kit/dialog.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/kit/worker.hpp"

namespace arcade::connect {
namespace {

using kit::Key;
using kit::Millis;
using kit::Transition;

std::string why_it_fails(Column column, Forecast forecast, int moves_left) {
    if (forecast.outcome == Outcome::win) {
        return fmt::format("Column {} wins too, but in {}, not {}.", column.letter(),
                           forecast.moves, moves_left);
    }
    return forecast.outcome == Outcome::draw
               ? fmt::format("Column {} only draws.", column.letter())
               : fmt::format("Column {} loses in {}.", column.letter(), forecast.moves);
}

class PuzzleScreen final : public kit::Screen {
public:
    PuzzleScreen(std::shared_ptr<PuzzleSet> set, int index, Services services)
        : set_(std::move(set)), index_(index), services_(services), board_(puzzle().board) {}

    [[nodiscard]] kit::Header header(Millis /*now*/) const override {
        return {fmt::format("Puzzle {}", index_ + 1),
                index_ == set_->of_the_day ? "puzzle of the day" : "",
                fmt::format("{} to win in {}", mark(player()), puzzle().moves)};
    }
    [[nodiscard]] std::string_view help_page() const override { return "puzzles"; }
    [[nodiscard]] Millis animation_end() const override { return drop_.end(); }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        const Layout layout = lay_out(area, board_.shape());
        Scene scene{.board = board_, .aiming_side = player()};
        if (!board_.over() && players_turn()) {
            scene.aim = aim_.column();
        }
        if (!drop_.over(now)) {
            scene.since_drop = now - drop_.start;
        }
        draw_scene(canvas, layout.board, scene);
        const kit::Rect text = panel_text(layout.panel);
        draw_task(canvas, text, label_role(scene.colour_of(player())));
        if (layout.wide_panel()) {
            draw_progress(canvas, text.bottom_rows(2));
        }
    }

    Transition update(Millis now) override {
        if (const auto hint = hint_.take(); hint && *hint) {
            hinted_column_ = *hint;
            aim_.point_at(**hint);
        }
        if (!drop_.over(now)) {
            return {};
        }
        if (board_.winner()) {
            return Transition::push(solved_box());
        }
        if (const auto reply = reply_.take(); reply && *reply) {
            return (*reply)->defence ? let_fall(*(*reply)->defence, now)
                                     : Transition::push(failed_box((*reply)->forecast));
        }
        if (!players_turn() && !reply_.pending()) {
            reply_ = {
                services_.worker,
                [&computer = services_.computer, before = board_.after(board_.move_count() - 1),
                 column = board_.moves().back(), left = moves_left()](const std::stop_token& stop) {
                    return answer_puzzle_move(before, column, left, computer, stop);
                }};
        }
        return {};
    }

    std::vector<kit::Binding> bindings(Millis now) override {
        return {aim_.arrows(),
                Aim::drop([this, now] { return players_turn() ? play(now) : Transition{}; }),
                {{Key::tab, Key::up},
                 "Tab",
                 "hint",
                 "Point at the winning move; ↑ does too",
                 [this](Key) { return ask_for_hint(); }},
                aim_.names(),
                {{Key::escape}, "Esc", "back", "Go back to the puzzles", [](Key) {
                     return Transition::pop();
                 }}};
    }

private:
    [[nodiscard]] const Puzzle& puzzle() const { return set_->puzzles[index_]; }
    [[nodiscard]] Side player() const { return puzzle().board.to_move(); }
    [[nodiscard]] bool players_turn() const { return board_.to_move() == player(); }

    /// A move counts once it has been answered.
    [[nodiscard]] int moves_left() const {
        return puzzle().moves - (board_.move_count() - puzzle().board.move_count()) / 2;
    }

    void draw_task(kit::Canvas& canvas, kit::Rect area, std::string_view own_role) const {
        const auto write = [&](const std::string& text, std::string_view role, int gap) {
            area = area.below(kit::draw_paragraph(canvas, area, text, role) + gap);
        };
        const bool started = moves_left() < puzzle().moves;
        write(fmt::format("You are {}", mark(player())), own_role, 1);
        if (board_.winner()) {
            return;
        }
        write(started ? fmt::format("Right! Now win in {}.", moves_left())
                      : fmt::format("Win in {}.", counted(moves_left(), "move")),
              started ? "good" : "title", 0);
        write(started ? "" : "Only one first move wins.", "dim", 1);
        if (hinted_column_) {
            write(fmt::format("Hint: play {}.", hinted_column_->letter()), "accent", 0);
        }
    }

    void draw_progress(kit::Canvas& canvas, kit::Rect area) const {
        const std::span<const Puzzle> group = set_->of_length(puzzle().moves);
        const int solved = set_->progress.count_solved(group);
        const double share = solved / static_cast<double>(group.size());
        canvas.line(area, fmt::format("WINS IN {}", puzzle().moves), "heading");
        canvas.line(area, fmt::format("{} of {}", solved, group.size()), "dim", kit::Align::right);
        canvas.fill(area.row(1), "outline", U'─');
        kit::draw_bar(canvas, area.row(1), std::array{kit::Segment{share, "good"}});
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
        Transition played = let_fall(aim_.column(), now);
        if (board_.winner()) {
            set_->progress.raise(puzzle(), helped_ ? PuzzleMark::helped : PuzzleMark::solved);
        }
        return played;
    }

    Transition ask_for_hint() {
        if (players_turn()) {
            helped_ = true;
            hint_ = {services_.worker,
                     [&computer = services_.computer, board = board_](const std::stop_token& stop) {
                         return computer.oracle().best_move(board, stop);
                     }};
        }
        return {};
    }

    kit::ScreenPtr beside_board(kit::Dialog box) {
        box.widest = 31;
        box.in_a_row = true;
        box.guarded = true;
        box.place = [this](kit::Rect area, kit::Size size) {
            return place_beside(board_, area, size);
        };
        return kit::dialog_screen(std::move(box));
    }

    kit::ScreenPtr failed_box(Forecast forecast) {
        const kit::Choice again{"Try again", [this] {
                                    board_.take_back();
                                    return Transition{};
                                }};
        const kit::Choice hint{"Hint", [this] {
                                   board_.take_back();
                                   return ask_for_hint();
                               }};
        return beside_board(
            {.title = "Not that one",
             .title_role = "bad",
             .paragraphs = {why_it_fails(board_.moves().back(), forecast, moves_left())},
             .choices = {again, hint, {"Leave", Transition::pop}},
             .escape = again});
    }

    kit::ScreenPtr solved_box() {
        const kit::Choice next{
            "Next puzzle", [this] {
                const int index = set_->progress.next_unsolved(set_->puzzles, index_ + 1);
                return Transition::replace(puzzle_screen(set_, index, services_));
            }};
        const kit::Choice leave{"Leave", Transition::pop};
        return beside_board(
            {.title = helped_ ? "Solved, with a hint" : "Solved!",
             .title_role = "accent",
             .paragraphs = {fmt::format("{} of {} done.", set_->solved(), set_->count())},
             .choices = {next, leave},
             .escape = leave});
    }

    std::shared_ptr<PuzzleSet> set_;
    int index_;
    Services services_;
    Board board_;
    Aim aim_{Shape{}};
    kit::Span drop_;
    kit::Job<std::optional<PuzzleReply>> reply_;
    kit::Job<std::optional<Column>> hint_;
    std::optional<Column> hinted_column_;
    bool helped_ = false;
};

}  // namespace

kit::ScreenPtr puzzle_screen(std::shared_ptr<PuzzleSet> set, int index, const Services& services) {
    return std::make_unique<PuzzleScreen>(std::move(set), index, services);
}

}  // namespace arcade::connect
