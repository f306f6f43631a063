// A puzzle, a rush, an exercise and an opening line, each of which asks for the right move.

#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/control/exercise.hpp"
#include "ui/connect/control/opening.hpp"
#include "ui/connect/control/puzzle.hpp"
#include "ui/connect/control/rush.hpp"
#include "ui/connect/lines/board_text.hpp"
#include "ui/connect/lines/controlled_dialogue.hpp"

namespace arcade::connect {
namespace {

template <class Control>
class SolvingDialogue : public ControlledDialogue {
public:
    SolvingDialogue(Control& controller, const LineServices& services)
        : ControlledDialogue(controller, services), task_(controller) {}

protected:
    void tell_puzzle(const Puzzle& puzzle) {
        show_board(console_, puzzle.board);
        console_.say(fmt::format("You are {}. {}: {}.", mark(puzzle.board.to_move()),
                                 task_of(puzzle),
                                 puzzle.goal() == PuzzleGoal::win ? "only one first move wins"
                                                                  : "every move but one loses"));
    }

    void ask_for_move(std::string_view words) {
        take_turn({"Your move? ", fmt::format("{}, or {}, board or quit.",
                                              how_to_type_a_column(task_.board().shape()), words)},
                  commands(task_.board()), std::bind_front(drop_typed, std::ref(task_)));
    }

    Control& task_;
    bool introduced_ = false;
};

class PuzzleDialogue final : public SolvingDialogue<PuzzleController> {
    using SolvingDialogue::SolvingDialogue;

    void tell(const Event& event) override {
        if (event.kind == Event::Kind::move && task_.players_turn() &&
            console_.options().pictures) {
            show_board(console_, task_.board());
        }
        SolvingDialogue::tell(event);
    }

    bool ask() override {
        if (!std::exchange(introduced_, true)) {
            console_.say();
            console_.say(fmt::format("Puzzle {}.", task_.index() + 1));
            tell_puzzle(task_.puzzle());
        }
        if (!task_.solved() && task_.try_again()) {
            ask_for_move("hint, skip");
            return true;
        }
        return task_.solved() && task_.has_more() && task_.go_on();
    }
};

class RushDialogue final : public SolvingDialogue<RushController> {
    using SolvingDialogue::SolvingDialogue;

    bool ask() override {
        if (task_.ended()) {
            return false;
        }
        const PuzzleRush& rush = task_.rush();
        if (std::exchange(answers_, rush.score() + rush.misses()) != answers_) {
            tell_puzzle(task_.puzzle());
            console_.say(
                fmt::format("Give only the first move. Score {}, missed {} of {}, {} left.",
                            rush.score(), rush.misses(), PuzzleRush::most_misses,
                            counted((task_.time_left() + 999) / 1000, "second")));
        }
        ask_for_move("skip, stop");
        return true;
    }

    /// How many had been given when the last puzzle was told.
    int answers_ = -1;
};

class ExerciseDialogue final : public SolvingDialogue<ExerciseController> {
    using SolvingDialogue::SolvingDialogue;

    bool ask() override {
        if (!std::exchange(introduced_, true)) {
            console_.say();
            console_.say(fmt::format("{}, {}.", task_.title(), task_.place()));
            show_board(console_, task_.board());
            if (const std::optional<Cell> last = task_.board().last_cell()) {
                console_.say(
                    fmt::format("The last move was {}.", cell_name(*last, task_.board().shape())));
            }
            console_.say(fmt::format("You are {}. {}", mark(task_.board().to_move()),
                                     task_.exercise().task));
        }
        if (task_.played()) {
            console_.say((task_.solved() ? "Right! " : "Not that one. ") +
                         task_.comment().value().text);
            console_.report(task_.go_on());
        } else {
            ask_for_move("hint, skip");
        }
        return true;
    }
};

class OpeningDialogue final : public SolvingDialogue<OpeningController> {
    using SolvingDialogue::SolvingDialogue;

    void introduce() {
        if (!std::exchange(introduced_, true)) {
            console_.say();
            console_.say(fmt::format("{}: {}. You are {}.", task_.title(), task_.progress(),
                                     mark(task_.side())));
            if (const Board& board = task_.board(); board.move_count() > 0) {
                console_.say(fmt::format("The moves so far: {}.", line_letters(board.moves())));
            }
        }
    }

    /// The reason for a move that is shown comes as a second event.
    void tell(const Event& event) override {
        introduce();
        const Board& board = task_.board();
        if (event.kind == Event::Kind::move && board.to_move() == task_.side()) {
            console_.say(fmt::format("{} plays {}.", mark(other(task_.side())),
                                     cell_name(board.last_cell().value(), board.shape())));
        } else if (event.kind == Event::Kind::result && !task_.busy()) {
            if (std::exchange(shown_moves_, board.move_count()) != board.move_count()) {
                show_board(console_, board);
            }
            console_.say(trim(task_.heading() + " " + task_.comment().text));
        }
        SolvingDialogue::tell(event);
    }

    bool ask() override {
        if (task_.players_turn()) {
            ask_for_move("hint, next");
            return true;
        }
        const control::Action onward = task_.actions().front();
        take_turn({fmt::format("{}? ", capitalised(onward.footer.value())),
                   "Press Enter to go on, or type done, board or quit.", "next"},
                  commands(task_.board(), {{"done", "stop here", [this] { is_done_ = true; }}}),
                  [](std::string_view) -> Status { return Error{"Type next or done."}; });
        return !is_done_;
    }

    int shown_moves_ = -1;
    bool is_done_ = false;
};

}  // namespace

std::optional<Destination> opening_dialogue(OpeningLine line, const LineServices& services) {
    OpeningController controller(std::move(line), services.game);
    return OpeningDialogue(controller, services).run();
}

std::optional<Destination> puzzle_dialogue(ChosenPuzzle puzzle, const LineServices& services) {
    PuzzleController controller(std::move(puzzle), services.game);
    return PuzzleDialogue(controller, services).run();
}

std::optional<Destination> rush_dialogue(Rush rush, const LineServices& services) {
    RushController controller(std::move(rush), services.game);
    return RushDialogue(controller, services).run();
}

std::optional<Destination> exercise_dialogue(Exercises exercises, const LineServices& services) {
    ExerciseController controller(std::move(exercises), services.game);
    return ExerciseDialogue(controller, services).run();
}

}  // namespace arcade::connect
