#include "ui/connect/control/analysis.hpp"

#include "ui/connect/control/set_up.hpp"

namespace arcade::connect {

AnalysisController::AnalysisController(Analysis analysis, Services services)
    : BoardController(std::move(services)),
      analysis_(std::move(analysis)),
      board_(analysis_.board()) {}

control::Actions AnalysisController::actions() {
    using control::key;
    const auto go_to = [this](int step) {
        return change([step](Analysis& analysis) { analysis.go_to(step); });
    };
    const bool in_variation = analysis_.variation() > 0;
    control::Actions actions{
        {.word = "back",
         .aliases = {"undo"},
         .help = "go back a move",
         .keys = {Key::up, Key::backspace},
         .run = go_to(analysis_.step() - 1)},
        {.word = "next",
         .help = "go on a move",
         .keys = {Key::down},
         .run = go_to(analysis_.step() + 1)},
        {.word = "start",
         .help = "go to the empty board",
         .keys = {Key::home},
         .footer = "",
         .run = go_to(0)},
        {.word = "end",
         .help = "go to the last move",
         .keys = {Key::end},
         .footer = "",
         .run = go_to(analysis_.line().move_count())},
        {.word = "game",
         .label = in_variation ? "Return to the game" : "",
         .help = "return to the game from a variation",
         .keys = {key('r')},
         .footer = in_variation ? "return" : "",
         .run = change(&Analysis::return_to_game)},
        {.word = "variation",
         .label = analysis_.variation_count() > 0 ? "Next variation" : "",
         .help = "go to the next variation",
         .keys = {key('v')},
         .footer = "",
         .run = change(&Analysis::next_variation)},
        {.word = "play",
         .label = board_.over() ? "" : "Play on from here",
         .help = "play on from here against the computer",
         .keys = {key('p')},
         .footer = "",
         .run = [this] { return play_on(); }},
        {.word = "open",
         .help = "with moves, a link or a grid, put that position on the board",
         .run = [this](std::string_view text) { return load(text); }},
        clear_action()};
    if (refusal_ && refusal_->cause == SolverRefusal::Cause::open_rated_game) {
        actions.insert(actions.begin(), give_up_rated_game(*refusal_));
    }
    return actions;
}

control::Action AnalysisController::clear_action() {
    control::Action clear{.word = "new",
                          .label = "New board",
                          .help = "clear the board",
                          .keys = {control::key('n')},
                          .footer = "",
                          .run = change([](Analysis& analysis) { analysis = Analysis(); })};
    const bool has_variations = analysis_.variation_count() > 0;
    if (has_variations || analysis_.line().move_count() > 0) {
        clear.confirmation = {
            .question = has_variations ? "Clear the board and its variations?" : "Clear the board?",
            .decline = "Keep it",
            .asks_scripts = has_variations};
    }
    return clear;
}

Status AnalysisController::drop(Column column) {
    if (Status played = analysis_.play(column); !played) {
        return played;
    }
    report(Event::Kind::move);
    return advance();
}

Status AnalysisController::load(std::string_view text) {
    const Result<Board> game = parse_pasted_position(text, board_.shape());
    if (!game) {
        return game.error();
    }
    analysis_ = Analysis(*game);
    return advance();
}

Status AnalysisController::advance() {
    board_ = analysis_.board();
    if (board_.over()) {
        hints_.reset();
    } else if (!hints_ || (*hints_)->board() != board_) {
        hints_.emplace(board_);
    }
    refusal_ = hints_ ? hints_->update(services())
                      : services().gate.check_matches(board_, SolverUse::advice);
    if (refusal_ && refusal_->cause == SolverRefusal::Cause::match_on_clock) {
        leave_if(refusal_);
        return {};
    }
    // Pieces can still be moved, and so a position that is not refused can be reached.
    if (refusal_) {
        ask_to_lift(*refusal_);
    }
    if (analysis_ != saved_) {
        analysis_.remember(services().preferences);
        saved_ = analysis_;
    }
    return {};
}

control::Action::Run AnalysisController::change(std::function<void(Analysis&)> step) {
    return [this, step = std::move(step)] {
        const Analysis before = analysis_;
        step(analysis_);
        return analysis_ == before ? Error{"That is where you are."} : advance();
    };
}

Status AnalysisController::play_on() {
    if (board_.over()) {
        return Error{"The game is over. Go back a move to play on."};
    }
    Options options = last_set_up(services().archive, services().preferences);
    options.start = board_;
    options.computer = options.computer.value_or(Level::casual);
    options.computer_side = other(board_.to_move());
    return open(PlayOn{options});
}

}  // namespace arcade::connect
