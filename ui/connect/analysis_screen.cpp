#include "ui/connect/analysis_screen.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/board/aim.hpp"
#include "ui/connect/board/panel.hpp"
#include "ui/connect/position_dialogs.hpp"
#include "ui/connect/screens.hpp"
#include "ui/connect/tutor/board_notes.hpp"
#include "ui/connect/tutor/hint_panel.hpp"
#include "ui/connect/tutor/review_view.hpp"
#include "ui/kit/dialog.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

using kit::Key;
using kit::Millis;
using kit::Rect;
using kit::Transition;

class AnalysisScreen final : public kit::Screen {
public:
    AnalysisScreen(Analysis analysis, Services services)
        : analysis_(std::move(analysis)), services_(std::move(services)), aim_(shape()) {}

    [[nodiscard]] kit::Header header(Millis /*now*/) const override {
        return {"Analysis",
                analysis_.variation_count() > 0 ? counted(analysis_.variation_count(), "variation")
                                                : "",
                analysis_.place()};
    }
    [[nodiscard]] std::string_view help_page() const override { return "analysis"; }
    [[nodiscard]] kit::Size minimum_size() const override { return room_for(shape()); }
    [[nodiscard]] Millis animation_end() const override { return drop_.end(); }

    void paste(std::string_view text) override { pasted_ = load(text); }

    Transition update(Millis /*now*/) override {
        if (std::optional<Transition> leave = leave_if_refused(services_)) {
            return *std::move(leave);
        }
        if (analysis_ != saved_) {
            analysis_.remember(services_.preferences);
            saved_ = analysis_;
        }
        const Board board = analysis_.board();
        if (board.over()) {
            hints_.reset();
        } else if (!hints_ || (*hints_)->board() != board) {
            hints_.emplace(Hints(board));
        }
        if (hints_) {
            hints_->update(services_);
        }
        return Transition::report(std::exchange(pasted_, {}));
    }

    void draw(kit::Canvas& canvas, Rect area, Millis now) const override {
        const Board board = analysis_.board();
        const Layout layout = lay_out_with_words(area, shape());
        Scene scene{.board = board,
                    .aim = board.over() ? std::nullopt : std::optional(aim_.column())};
        if (!drop_.over(now)) {
            scene.since_drop = now - drop_.start;
        }
        draw_scene(canvas, layout.board, scene);
        if (!hints_) {
            canvas.line(layout.panel, board.over() ? verdict(board) : "", "title");
            canvas.rest_cursor(layout.panel.origin());
            draw_moves(canvas, layout.panel.below(2), board);
            return;
        }
        if (shows_threats_) {
            draw_values(canvas, layout.board, scene, (*hints_)->values(), scene.aim,
                        !(*hints_)->has_values());
            draw_threats(canvas, layout.board, scene);
        } else {
            draw_hints(canvas, layout.board, scene, **hints_);
        }
        draw_panel(canvas, layout.panel, **hints_);
    }

    std::vector<kit::Binding> bindings(Millis now) override {
        std::vector<kit::Binding> table{
            aim_.arrows(),
            {{Key::enter, Key::space},
             "Enter",
             "drop",
             "Drop a disc for the side to move",
             [this, now](Key) { return play(now); }},
            {{Key::up, Key::down, Key::backspace},
             "↑↓",
             "step",
             "Go back or on by one move; Backspace goes back too",
             [this](Key pressed) {
                 return go_to(analysis_.step() + (pressed == Key::down ? 1 : -1));
             }},
            {{Key::tab},
             "Tab",
             "threats",
             "Show or hide the threats",
             [this](Key) { return toggle_threats(); }},
            {{Key::home, Key::end},
             "Home End",
             "",
             "Go to the start or the end",
             [this](Key pressed) {
                 return go_to(pressed == Key::home ? 0 : analysis_.line().move_count());
             }}};
        for (const kit::Choice& choice : choices()) {
            // On a wide board the letter is a column's, and the menu is the way.
            if (choice.shortcut - 'a' >= shape().columns) {
                const std::string letter(1, choice.shortcut);
                table.push_back({{kit::key(choice.shortcut)},
                                 upper_case(letter),
                                 choice.shortcut == 'r' ? "return" : "",
                                 choice.label,
                                 [act = choice.act](Key) { return act(); }});
            }
        }
        table.push_back(aim_.names());
        table.push_back(
            {{Key::escape}, "Esc", "menu", "Copy, paste, play on or leave", [this](Key) {
                 return open_menu();
             }});
        return table;
    }

private:
    [[nodiscard]] Shape shape() const { return analysis_.line().shape(); }

    void draw_panel(kit::Canvas& canvas, Rect area, const Hints& hints) const {
        const kit::Canvas::Clip clip(canvas, area);
        const Board& board = hints.board();
        const int gap = area.height >= 14 ? 1 : 0;
        Rect rest = area.below(
            gap + kit::draw_paragraph(
                      canvas, area,
                      fmt::format("{} to move. {}", mark(board.to_move()), prospects(hints)),
                      "title"));
        const Reason* best = hints.reason(hints.choice());
        const std::string line = best != nullptr ? line_letters(best->line) : "…";
        if (gap == 0 && !line.empty()) {
            canvas.line(rest, "Best " + line, "info");
            rest = rest.below(1);
        } else if (!line.empty()) {
            canvas.line(rest, "BEST LINE", "heading");
            rest = rest.below(2 + kit::draw_paragraph(canvas, rest.below(1), line, "info"));
        }
        rest = rest.below(gap + (shows_threats_ ? kit::draw_paragraph(
                                                      canvas, rest, threats_sentence(board), "text")
                                                : draw_reason(canvas, rest, hints, aim_.column())));
        if (board.move_count() > 0 || is_spacious(area)) {
            const int rows = is_spacious(area) ? 15 : std::max(4, area.height / 4);
            draw_moves(canvas, rest.bottom_rows(std::min(rest.height, rows)), board);
        }
    }

    std::vector<kit::Choice> choices() {
        std::vector<kit::Choice> list;
        const auto add = [&](std::string label, char letter, std::function<Transition()> act) {
            list.push_back({std::move(label), std::move(act), letter});
        };
        if (analysis_.variation() > 0) {
            add("Return to the game", 'r',
                [this] { return change([](Analysis& kept) { kept.return_to_game(); }); });
        }
        if (analysis_.variation_count() > 0) {
            add("Next variation", 'v',
                [this] { return change([](Analysis& kept) { kept.next_variation(); }); });
        }
        if (!analysis_.board().over()) {
            add("Play on from here", 'p', [this] { return play_on(); });
        }
        add("Open a position", 'o', [this] {
            return Transition::push(
                position_entry([this](std::string_view text) { return load(text); }));
        });
        add("Copy the moves", 'm',
            [this] { return copy_position(analysis_.board(), CopyAs::moves); });
        if (position_link(analysis_.board())) {
            add("Copy a link", 'l',
                [this] { return copy_position(analysis_.board(), CopyAs::link); });
        }
        add("New board", 'n', [this] { return confirm_new_board(); });
        return list;
    }

    Transition open_menu() {
        std::vector<kit::Choice> list = choices();
        list.insert(list.begin(), {"Leave", Transition::pop});
        return Transition::push(
            kit::dialog_screen({.title = "The board is kept", .choices = std::move(list)}));
    }

    Transition confirm_new_board() {
        const kit::Choice clear{"Clear", [this] { return replace_with(Board()); }};
        if (analysis_.variation_count() == 0 && analysis_.line().move_count() == 0) {
            return clear.act();
        }
        return Transition::push(kit::dialog_screen(
            {.title = analysis_.variation_count() > 0 ? "Clear the board and its variations?"
                                                      : "Clear the board?",
             .choices = {{"Keep", [] { return Transition{}; }}, clear},
             .in_a_row = true}));
    }

    Transition change(const std::function<void(Analysis&)>& step) {
        step(analysis_);
        drop_ = {};
        return {};
    }

    Transition go_to(int step) {
        return change([step](Analysis& kept) { kept.go_to(step); });
    }

    Transition toggle_threats() {
        shows_threats_ = !shows_threats_;
        return {};
    }

    Transition play(Millis now) {
        const Status played = analysis_.play(aim_.column());
        if (played) {
            drop_ = {now, drop_time(analysis_.board())};
        }
        return Transition::report(played);
    }

    Transition replace_with(const Board& game) {
        aim_ = Aim(game.shape());
        hints_.reset();
        return change([&](Analysis& kept) { kept = Analysis(game); });
    }

    Status load(std::string_view text) {
        const Result<Board> game = parse_pasted_position(text, shape());
        if (!game) {
            return game.error();
        }
        replace_with(*game);
        return {};
    }

    Transition play_on() {
        Options options = last_set_up(services_.archive, services_.preferences);
        options.start = analysis_.board();
        options.computer = options.computer.value_or(Level::casual);
        options.computer_side = other(options.start.to_move());
        return Transition::push(set_up_screen(options, services_));
    }

    Analysis analysis_;
    std::optional<Analysis> saved_;
    Services services_;
    Aim aim_;
    std::optional<IncrementalJob<Hints>> hints_;
    kit::Span drop_;
    bool shows_threats_ = false;
    /// A paste cannot answer for itself, so the next update does.
    Status pasted_;
};

}  // namespace

kit::ScreenPtr analysis_screen(const Services& services) {
    return analysis_screen(Analysis::recall(services.preferences), services);
}

kit::ScreenPtr analysis_screen(Analysis analysis, const Services& services) {
    return std::make_unique<AnalysisScreen>(std::move(analysis), services);
}

kit::Binding analyse_binding(const Board& game, int step, const Services& services) {
    return {{kit::key('a')},
            "A",
            "analyse",
            "Try other moves from here, on the analysis board",
            [game, step, services](Key) {
                return Transition::push(
                    analysis_screen(Analysis::of_game(game, step, services.preferences), services));
            }};
}

}  // namespace arcade::connect
