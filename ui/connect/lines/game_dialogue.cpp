#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "engine/connect/game_text.hpp"
#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/control/game.hpp"
#include "ui/connect/control/set_up.hpp"
#include "ui/connect/lines/board_text.hpp"
#include "ui/connect/lines/controlled_dialogue.hpp"

namespace arcade::connect {
namespace {

class GameDialogue final : public ControlledDialogue {
public:
    GameDialogue(GameController& controller, const LineServices& services)
        : ControlledDialogue(controller, services),
          game_(controller),
          entry_(services.by_row_and_column ? Entry::row_column : Entry::column),
          text_(controller.game(), entry_) {
        introduce();
        show_position(false);
    }

private:
    [[nodiscard]] const Board& board() const { return game_.board(); }
    [[nodiscard]] const Options& options() const { return game_.game().options(); }
    [[nodiscard]] std::string mover() const { return text_.player(board().to_move()); }

    void introduce() {
        const auto who = [&](Side side) {
            const std::string name = options().is_computer(side) ? game_.name(side) : "you";
            return options().one_person() ? fmt::format("{} ({})", name, text_.player(side))
                                          : text_.player(side);
        };
        console_.say();
        console_.say(fmt::format("{}: {} against {}.", game_name(board().shape()), who(Side::o),
                                 who(Side::x)));
        if (game_.opponent_is_guessing()) {
            console_.say(manner_on(*options().computer, board().shape()));
        }
        if (const MatchScore score = options().score; score != MatchScore{}) {
            console_.say(fmt::format("Games won so far: {} {}, {} {}.", who(Side::o), score.o,
                                     who(Side::x), score.x));
        }
        console_.say("Besides a move you can type undo, board (to have it in words) or quit.");
        console_.say("Type hint to see what each column leads to, and why, or resign to give up.");
        if (!console_.options().pictures) {
            console_.say(fmt::format("For part of the board, type last, moves, row 2 or column {}.",
                                     entry_ == Entry::column ? 'a' : '1'));
        }
        if (game_.game().has_swap_rule() && board().move_count() < 2) {
            console_.say(swap_rule_sentence);
        }
        if (game_.rated()) {
            console_.say(
                "The game is rated: after your first move, a hint or an undo counts as a loss.");
        } else if (options().computer && options().casual) {
            console_.say("The game is casual: hints and undo are free.");
        }
        if (std::ranges::count(game_.actions(), "continue", &control::Action::word) > 0) {
            console_.say("Type continue to go to your open rated game instead.");
        }
    }

    void show_position(bool dropped) {
        shown_moves_ = board().move_count();
        row_.reset();
        text_.show(console_, dropped);
    }

    void tell(const Event& event) override {
        if (event.kind == Event::Kind::move) {
            if (const Side side = other(board().to_move());
                options().is_computer(side) && console_.options().pictures) {
                console_.say(fmt::format("{} plays {}.", game_.name(side),
                                         text_.place(board().last_cell().value())));
            }
            show_position(true);
        } else if (event.kind == Event::Kind::result) {
            if (board().winner()) {
                console_.say(winning_line_sentence(board(), entry_));
            }
            console_.say(text_.verdict());
            // The letters change hands with each rematch, and a listener has only them.
            if (options().one_person() && game_.game().winner() && !console_.is_scripted()) {
                console_.say(game_.ending()->headline);
            }
        }
        ControlledDialogue::tell(event);
        // A swap changes the letters, which a listener cannot see.
        const Side computer = options().computer_side;
        if (options().one_person() && std::exchange(computer_side_, computer) != computer) {
            console_.say(fmt::format("You are now {}.", text_.player(other(computer))));
        }
    }

    void resume() override {
        if (!game_.ending()) {
            console_.say("Back in the game.");
            show_position(false);
        }
    }

    bool ask() override {
        if (game_.ending()) {
            if (has_beaten_zero(game_.game()) && !std::exchange(told_victory_, true)) {
                tell_victory(services_);
            }
            const bool offers_more = services_.asks_what_next || options().best_of > 0 ||
                                     (services_.from_menu && !console_.is_scripted());
            return offers_more && ask_after_the_end();
        }
        if (shown_moves_ != board().move_count()) {
            show_position(false);
        }
        if (game_.hints_on()) {
            say_hint();
        }
        if (game_.clock_runs() && !row_) {
            console_.say(
                fmt::format("{} has {} left.", mover(),
                            counted(*game_.time_left(board().to_move()) / 1000, "second")));
        }
        if (game_.game().can_swap() && !row_) {
            console_.say(how_to_swap);
        }
        const Shape shape = board().shape();
        if (entry_ == Entry::column) {
            ask_for(mover() + " Move? ", how_to_type_a_column(shape),
                    std::bind_front(drop_typed, std::ref(game_)));
        } else if (!row_) {
            ask_for(mover() + ", row? ",
                    fmt::format("Type a row, 1 (top) to {} (bottom)", shape.rows),
                    std::bind_front(&GameDialogue::take_row, this));
        } else {
            ask_for(mover() + ", column? ",
                    fmt::format("Type a column, 1 (left) to {} (right)", shape.columns),
                    std::bind_front(&GameDialogue::take_column, this));
        }
        return true;
    }

    void ask_for(std::string prompt, const std::string& how,
                 const std::function<Status(std::string_view)>& take) {
        take_turn({std::move(prompt),
                   how + ", or undo, board, resign, commands or quit. For advice, type hint."},
                  commands(game_.game(), entry_), take);
    }

    Status take_row(std::string_view answer) {
        const Result<int> row = parse_row(answer, board().shape());
        if (!row) {
            return row.error();
        }
        row_ = *row;
        return {};
    }

    /// After a cell in which no piece can rest, the row is asked for again.
    Status take_column(std::string_view answer) {
        const Result<Column> column = parse_column(answer, board().shape());
        if (!column) {
            return column.error();
        }
        const Status rests = check_landing(board(), {*std::exchange(row_, std::nullopt), *column});
        console_.report(rests ? game_.drop(*column) : rests);
        return {};
    }

    /// Hints are said once, where a screen would keep them in view.
    void say_hint() {
        if (entry_ == Entry::row_column) {
            console_.say(text_.player(Side::o) +
                         " is O, column 1 is A, and a1 is its lowest cell.");
        }
        console_.say(hint_text(board(), game_.hinted_column()));
        game_.hide_hints();
    }

    /// False for Back.
    bool ask_after_the_end() {
        control::Actions actions = game_.actions();
        std::erase_if(actions, [](const control::Action& action) { return action.word.empty(); });
        // The rematch and the review keep their numbers when another opponent is offered too.
        std::ranges::sort(actions, {}, [](const control::Action& action) {
            return std::pair(action.word == "next", action.word);
        });
        if (!options().one_person() && !options().named() && !game_.game().swapped() &&
            entry_ == Entry::column) {
            // Without names, the score would seem to have gone to the loser.
            control::Action& rematch = actions.front();
            rematch.run = [this, begin = rematch] {
                console_.say(fmt::format("You change sides: whoever was {} is now {}, and opens.",
                                         text_.player(Side::x), text_.player(Side::o)));
                return begin();
            };
        }
        return ask_what_next(actions, game_.is_for_today() ? "review" : "next");
    }

    GameController& game_;
    Entry entry_;
    BoardText text_;
    Side computer_side_ = options().computer_side;
    int shown_moves_ = 0;
    bool told_victory_ = false;
    /// When entering by row and column, the row that has been given.
    std::optional<int> row_;
};

}  // namespace

std::optional<Destination> game_dialogue(Session<Game> session, const LineServices& services,
                                         bool for_today) {
    GameController controller(std::move(session), {.for_today = for_today}, services.game);
    return GameDialogue(controller, services).run();
}

}  // namespace arcade::connect
