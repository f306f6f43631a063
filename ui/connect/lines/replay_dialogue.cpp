#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "engine/connect/reasons/best_line.hpp"
#include "ui/connect/lines/board_text.hpp"
#include "ui/connect/lines/controlled_dialogue.hpp"
#include "ui/lines/replay.hpp"

namespace arcade::connect {
namespace {

class ReplayDialogue final : public ControlledDialogue {
public:
    ReplayDialogue(ReplayController& controller, const LineServices& services)
        : ControlledDialogue(controller, services), replay_(controller), game_(controller.game()) {
        tell_whole_game(game_.board);
        explain_steps(console_, steps());
    }

private:
    void tell_whole_game(const Board& board) {
        console_.say();
        console_.say(fmt::format("{}: {} against {}.", game_name(board.shape()),
                                 game_.name(Side::o), game_.name(Side::x)));
        if (board.move_count() == 0) {
            return;
        }
        console_.say(fmt::format(
            "Moves: {}.", cell_names(cells_of(board.after(0), board.moves()), board.shape())));
        if (game_.swapped) {
            console_.say(first_disc_heading(game_));
        }
        show_board(console_, board);
        if (board.winner()) {
            console_.say(winning_line_sentence(board));
        }
        if (board.over() || !game_.ending.empty()) {
            console_.say(board.over() ? verdict(board) : game_.ending);
        }
    }

    void tell_move(int number) {
        const Board& board = game_.board;
        replay_.go_to(number);
        show_board(console_, board.after(number));
        if (number == 1 && game_.swapped) {
            console_.say(first_disc_heading(game_));
            return;
        }
        console_.say(fmt::format("Move {} of {}: {} played {}.", number, board.move_count(),
                                 game_.name(board.after(number - 1).to_move()),
                                 board.moves()[number - 1].letter()));
    }

    lines::Replay steps() {
        return {.unit = "move",
                .last = game_.board.move_count(),
                .usual = "done",
                .show = [this](int number) { tell_move(number); },
                .commands = commands(game_.board.after(replay_.step()))};
    }

    bool ask() override { return ask_for_step(console_, steps(), replay_.step()); }

    ReplayController& replay_;
    const PastGame& game_;
};

}  // namespace

std::optional<Destination> replay_dialogue(PastGame game, const LineServices& services) {
    ReplayController controller(std::move(game), services.game);
    return ReplayDialogue(controller, services).run();
}

}  // namespace arcade::connect
