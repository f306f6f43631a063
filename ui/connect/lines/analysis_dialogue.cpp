#include <utility>

#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "ui/connect/control/analysis.hpp"
#include "ui/connect/lines/board_text.hpp"
#include "ui/connect/lines/controlled_dialogue.hpp"

namespace arcade::connect {
namespace {

constexpr std::string_view analysis_help =
    "Type a column to play it, or: back, next, start, end; variation, game; hint D, threats, "
    "board; open MOVES, new, copy; play (on from here), done.";

class AnalysisDialogue final : public ControlledDialogue {
public:
    AnalysisDialogue(AnalysisController& controller, const LineServices& services)
        : ControlledDialogue(controller, services), analysis_(controller) {}

private:
    [[nodiscard]] const Board& board() const { return analysis_.board(); }

    void resume() override { shown_.reset(); }

    bool ask() override {
        if (!shown_) {
            console_.say();
            console_.say(fmt::format("The analysis board. {}", analysis_help));
        }
        if (std::exchange(shown_, analysis_.analysis()) != shown_) {
            show_board(console_, board());
            console_.say(shown_->place() + ". " +
                         (board().over() ? verdict(board())
                                         : fmt::format("{} to move. {}", mark(board().to_move()),
                                                       hint_text(board(), std::nullopt))));
        }
        bool done = false;
        const lines::Commands own{
            {"hint", "with a column, what it leads to",
             [this](std::string_view column) { console_.say(hint_on(column)); }},
            {"threats", "whose they are, odd or even, and which are dead",
             [this] { console_.say(threats_sentence(board())); }},
            {"copy", "the moves, and a link to them", [this] { tell_moves(); }},
            {"done", "leave the board, which is kept", [&done] { done = true; }}};
        take_turn({"Analysis? ", std::string(analysis_help)}, commands(board(), own),
                  [this](std::string_view answer) { return play_column(answer); });
        return !done;
    }

    [[nodiscard]] std::string hint_on(std::string_view typed) const {
        if (board().over()) {
            return "The game is over.";
        }
        if (typed.empty()) {
            return hint_text(board(), std::nullopt);
        }
        const Result<Column> column = parse_open_column(typed, board());
        return column ? hint_text(board(), *column) : column.error().message;
    }

    void tell_moves() {
        console_.say(format_position(board()));
        if (const std::optional<std::string> link = position_link(board())) {
            console_.say(*link);
        }
    }

    Status play_column(std::string_view answer) {
        const Result<Column> column = parse_column(answer, board().shape());
        if (!column) {
            return Error{column.error().message +
                         " For a whole position type open and its moves, or ? for the rest."};
        }
        return analysis_.drop(*column);
    }

    AnalysisController& analysis_;
    std::optional<Analysis> shown_;
};

}  // namespace

std::optional<Destination> analysis_dialogue(Analysis analysis, const LineServices& services) {
    AnalysisController controller(std::move(analysis), services.game);
    return AnalysisDialogue(controller, services).run();
}

}  // namespace arcade::connect
