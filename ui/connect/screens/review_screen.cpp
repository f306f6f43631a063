#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "ui/connect/control/review.hpp"
#include "ui/connect/screens/board_notes.hpp"
#include "ui/connect/screens/puzzle_panel.hpp"
#include "ui/connect/screens/review_view.hpp"
#include "ui/connect/screens/screens.hpp"
#include "ui/kit/actions.hpp"

namespace arcade::connect {
namespace {

using kit::Transition;

class ReviewScreen final : public kit::Screen {
public:
    ReviewScreen(ReviewedGame game, ScreenServices services)
        : services_(std::move(services)), controller_(std::move(game), services_.game) {}

    [[nodiscard]] kit::Header header(Millis /*now*/) const override {
        return {"Review",
                review().complete() ? "" : fmt::format("analysing, {}%", review().percent_done()),
                fmt::format("Move {} of {}", step(), controller_.last_step())};
    }
    [[nodiscard]] std::string_view help_page() const override { return "review"; }
    [[nodiscard]] kit::Size minimum_size() const override { return room_for(game().board.shape()); }
    [[nodiscard]] kit::Rect room_for_notices(kit::Rect area) const override {
        return lay_out_review(area, game().board.shape()).list;
    }

    Transition update(Millis /*now*/) override {
        const Status advanced = controller_.advance();
        return advanced ? follow(controller_, controller_.take_events(), services_)
                        : Transition::report(advanced);
    }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis /*now*/) const override {
        const Board board = game().board.after(step());
        const ReviewLayout layout = lay_out_review(area, board.shape());
        const Scene scene{.board = board, .opener_colour = game().opener_colour, .numbered = true};
        draw_scene(canvas, layout.board, scene);
        if (const Turn* shown = turn()) {
            draw_values(canvas, layout.board, scene, shown->values, shown->chances, shown->played);
            light_cells(canvas, layout.board, scene, shown->reason.cells);
        }
        draw_evaluations(canvas, layout.graph, review(), game(), step());
        draw_summary(canvas, layout.summary, review(), game());
        draw_panel_text(canvas, layout.words, words(board));
        draw_mistakes(canvas, layout.list, review(), game(), step());
        canvas.rest_cursor(layout.words.origin());
    }

    std::vector<kit::Binding> bindings(Millis /*now*/) override {
        std::vector<kit::Binding> table{
            {{Key::left, Key::right},
             "←→",
             "step",
             "Go back or on by one move",
             [this](Key pressed) { return go_to(step() + direction_of(pressed)); }}};
        if (controller_.has_better_line()) {
            table.push_back({{Key::enter, Key::space},
                             "Enter",
                             "better",
                             "See the better move, and the play that follows",
                             [this](Key) { return show_line(turn()->better_line); }});
        } else if (game().board.after(step()).over()) {
            table.push_back({{Key::enter, Key::space},
                             "Enter",
                             "done",
                             "Leave the review",
                             [](Key) { return Transition::pop(); },
                             true});
        }
        if (controller_.has_reason_line()) {
            table.push_back(
                {{Key::tab},
                 "Tab",
                 "why",
                 "Play out the line that the explanation speaks of",
                 [this](Key) { return show_line(turn()->reason.line, &turn()->reason); }});
        }
        kit::add_bindings(table, controller_.actions());
        if (!review().marked_turns().empty()) {
            // After Enter and Tab, so that they keep their places in a crowded footer.
            table.insert(
                table.begin() + (controller_.has_reason_line() ? 3 : 2),
                {{Key::up, Key::down},
                 "↑↓",
                 "mistakes",
                 "Go to another mistake",
                 [this](Key pressed) {
                     return Transition::report(controller_.go_to_mistake(direction_of(pressed)));
                 }});
        }
        table.push_back({{Key::home, Key::end},
                         "Home End",
                         "",
                         "Go to the start or the end",
                         [this](Key pressed) {
                             return go_to(pressed == Key::home ? 0 : controller_.last_step());
                         }});
        table.push_back(kit::back_binding());
        return table;
    }

private:
    [[nodiscard]] const ReviewedGame& game() const { return controller_.game(); }
    [[nodiscard]] const Review& review() const { return controller_.review(); }
    [[nodiscard]] const Turn* turn() const { return controller_.turn(); }
    [[nodiscard]] int step() const { return controller_.step(); }

    [[nodiscard]] std::vector<PanelText> words(const Board& board) const {
        const Turn* shown = turn();
        const SideNames& sides = game().sides;
        if (shown == nullptr) {
            const std::optional<Evaluation>& evaluation = review().evaluation(step());
            if (step() == 1 && game().swap_rule) {
                return {{first_disc_heading(game()), "title"},
                        {evaluation ? sides.reword(prospects(*evaluation)) : ""},
                        {first_disc_is_not_judged, "dim"}};
            }
            return {{step() == 0 ? "The empty board." : "Analysing…", "title"},
                    {evaluation && !board.over() ? sides.reword(prospects(*evaluation)) : ""}};
        }
        std::vector<PanelText> text{
            {turn_heading(game(), *shown),
             shown->is_notable() || shown->is_doubtful() ? "accent" : "title"},
            {sides.reword(turn_words(*shown))}};
        if (board.over()) {
            text.push_back({sides.reword(verdict(board)), "title"});
        } else if (shown->is_notable()) {
            text.push_back(
                {fmt::format("Lesson: {}",
                             lesson_with(study_material().lessons, shown->reason.lesson).title),
                 "info"});
        }
        if (const std::optional<Departure>& departure = controller_.departure()) {
            text.push_back({sides.reword(departure->sentence()),
                            departure->index == shown->index ? "accent" : "dim"});
        }
        return text;
    }

    /// From the position before the move just shown. A reason's line is shown with its words and
    /// cells.
    [[nodiscard]] Transition show_line(const std::vector<Column>& moves,
                                       const Reason* reason = nullptr) const {
        const Turn& shown = *turn();
        const bool differs = moves.front() != shown.played;
        const Evaluation evaluation = review().evaluation(differs ? step() - 1 : step()).value();
        const std::string plays =
            fmt::format("{} plays {}", game().sides.of(shown.side), moves.front().letter());
        return Transition::push(best_line_screen(
            {.title = differs ? "the better move" : "what follows",
             .heading = differs ? fmt::format("{} instead of {}.", plays, shown.played.letter())
                                : plays + ", as in the game.",
             .outlook = reason != nullptr ? reason->text : prospects(evaluation),
             .moves = moves,
             .lit = reason != nullptr ? reason->cells : std::vector<Cell>{},
             .retry = controller_.retry_options(step() - 1)},
            services_));
    }

    Transition go_to(int wanted) {
        controller_.go_to(wanted);
        return {};
    }

    ScreenServices services_;
    ReviewController controller_;
};

}  // namespace

kit::ScreenPtr review_screen(ReviewedGame game, const ScreenServices& services) {
    game.set_sides(services.sides(game.opener_colour));
    return std::make_unique<ReviewScreen>(std::move(game), services);
}

}  // namespace arcade::connect
