#include "ui/connect/control/controller.hpp"

#include "engine/connect/progress/ladder_progress.hpp"

namespace arcade::connect {

Result<Session<Game>> resume(RatedGameInPlay game, Archive& archive) {
    Result<SavedGame> saved = archive.open(game.id);
    return saved ? Session<Game>::resume(*std::move(saved)) : saved.error();
}

control::Action Controller::give_up_rated_game(const SolverRefusal& refusal) {
    const auto give_up = [this]() -> Status {
        const auto open =
            LadderProgress::current(services_.archive, services_.preferences).open_game();
        if (!open) {
            return {};
        }
        Result<Session<Game>> session = resume({open->id}, services_.archive);
        return session ? take_help(*session, Move::hint()) : session.error();
    };
    return {.word = "reveal",
            .label = "Take help",
            .help = "see the solver's view, and lose the open rated game",
            .confirmation = control::Confirmation{.question = "Take help?",
                                                  .consequence = refusal.reason +
                                                                 " The computer's view of it is "
                                                                 "help, which counts as a loss.",
                                                  .decline = "Keep it rated",
                                                  .asks_scripts = true},
            .run = give_up};
}

bool Controller::ask_to_lift(const SolverRefusal& refusal) {
    if (refusal.cause == SolverRefusal::Cause::open_rated_game &&
        !std::exchange(has_asked_, true)) {
        navigation_.question = give_up_rated_game(refusal);
    }
    return navigation_.question.has_value();
}

bool Controller::leave_if(const std::optional<SolverRefusal>& refusal) {
    if (refusal && !ask_to_lift(*refusal)) {
        report(Event::Kind::remark, refusal->reason);
        navigation_ = {.leaves = true};
    }
    return !refusal;
}

bool Controller::leave_unless_allowed(const Board& board) {
    const SolverGate& gate = services_.gate;
    if (!leave_if(allowed_ == board ? gate.check_matches(board, SolverUse::advice)
                                    : gate.check(board, SolverUse::advice))) {
        return false;
    }
    allowed_ = board;
    return true;
}

Status Controller::take_help(Session<Game>& session, Move help) {
    const auto ladder = [this] {
        return LadderProgress::current(services_.archive, services_.preferences);
    };
    // The ladder must know that the game was open, to see that it no longer is.
    const bool forfeits = session.game().at_stake() && ladder().open_game();
    Status taken = session.play(help);
    if (taken && forfeits) {
        report(Event::Kind::rating, "That counts as a loss. " + ladder().change_text() + ".");
    }
    return taken;
}

}  // namespace arcade::connect
