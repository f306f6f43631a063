#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "ui/connect/control/watch.hpp"
#include "ui/connect/lines/board_text.hpp"
#include "ui/connect/lines/controlled_dialogue.hpp"
#include "ui/lines/menu.hpp"

namespace arcade::connect {
namespace {

class WatchDialogue final : public ControlledDialogue {
public:
    WatchDialogue(WatchController& controller, const LineServices& services)
        : ControlledDialogue(controller, services),
          watch_(controller),
          text_(controller.game(), Entry::column) {
        introduce();
    }

private:
    void introduce() {
        console_.say();
        console_.say(fmt::format("{}: {} against {}.", game_name(watch_.board().shape()),
                                 text_.player(Side::o), text_.player(Side::x)));
    }

    void tell(const Event& event) override {
        const Board& board = watch_.board();
        if (event.kind == Event::Kind::move) {
            text_.show(console_, true);
            if (console_.options().pictures) {
                console_.say(fmt::format("{} plays {}.", watch_.name(other(board.to_move())),
                                         text_.place(board.last_cell().value())));
            }
        } else if (event.kind == Event::Kind::result) {
            if (board.winner()) {
                console_.say(winning_line_sentence(board));
            }
            const MatchScore score = watch_.game().score();
            console_.say(watch_.ending()->headline);
            console_.say(fmt::format("Games won so far: {} {}, {} {}.", watch_.name(Side::o),
                                     score.o, watch_.name(Side::x), score.x));
        }
        ControlledDialogue::tell(event);
    }

    bool ask() override {
        if (!watch_.ending()) {
            return true;
        }
        const bool goes_on = ask_what_next(watch_.actions());
        if (!watch_.ending()) {
            introduce();
        }
        return goes_on;
    }

    WatchController& watch_;
    BoardText text_;
};

}  // namespace

void watch_dialogue(Watched watched, const LineServices& services) {
    WatchController controller(std::move(watched), 0, services.game);
    run_dialogue(WatchDialogue(controller, services).run(), services);
}

}  // namespace arcade::connect
