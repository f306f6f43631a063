#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "ui/connect/lines/board_text.hpp"
#include "ui/connect/lines/dialogues.hpp"
#include "ui/lines/actions.hpp"

namespace arcade::connect {

/// What Connect Four's dialogues do alike: letting the controller take its steps, saying what has
/// happened, asking, and going where the controller leads.
class ControlledDialogue {
public:
    /// Both outlive it.
    ControlledDialogue(Controller& controller, const LineServices& services)
        : services_(services), console_(services.console), controller_(controller) {}

    ControlledDialogue(const ControlledDialogue&) = delete;
    ControlledDialogue& operator=(const ControlledDialogue&) = delete;
    virtual ~ControlledDialogue() = default;

    /// Returns the activity that takes its place, if one does.
    [[nodiscard]] std::optional<Destination> run();

protected:
    /// Asks one question. False if the dialogue is over instead.
    virtual bool ask() = 0;
    virtual void tell(const Event& event);
    /// The player is back from another activity.
    virtual void resume() {}

    /// Takes the time and the news, and says what has happened. Returns whether anything has.
    bool tell_events();

    /// The controller's actions, these, and the words that read the board.
    [[nodiscard]] lines::Commands commands(const Board& board, const lines::Commands& own = {});
    /// The same in the terms of a game, and of how its moves are typed.
    [[nodiscard]] lines::Commands commands(const Game& game, Entry entry,
                                           const lines::Commands& own = {});

    /// Asks once, and tells the controller the time before it hears the answer.
    void take_turn(const lines::Question& question, const lines::Commands& commands,
                   const std::function<Status(std::string_view)>& take);

    /// The solver's view of a board that is not over: who wins, every column's value, and the
    /// reason for a column, by default a best one. Or else why the solver is refused.
    [[nodiscard]] std::string hint_text(const Board& board, std::optional<Column> column) const;

    /// A menu of what can follow a game, which does what is chosen. False for Back.
    bool ask_what_next(const control::Actions& actions, std::string_view usual = "next");

    const LineServices& services_;
    lines::Console& console_;

private:
    Controller& controller_;
};

/// Drops a disc in the column that was typed.
Status drop_typed(BoardController& controller, std::string_view answer);

/// "Type a column, A to G".
[[nodiscard]] std::string how_to_type_a_column(Shape shape);

inline constexpr const char* how_to_swap =
    "Type swap to take that disc over, or answer it as usual.";

}  // namespace arcade::connect
