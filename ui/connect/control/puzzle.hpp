#pragma once

#include <optional>
#include <string>

#include "ui/connect/control/controller.hpp"

namespace arcade::connect {

/// With every puzzle that the arcade has.
[[nodiscard]] std::shared_ptr<PuzzleTrainer> puzzle_trainer(const Services& services);

/// One puzzle, played to its end against the longest defence.
class PuzzleController final : public BoardController {
public:
    PuzzleController(ChosenPuzzle chosen, Services services);

    [[nodiscard]] const PuzzleTrainer& trainer() const { return *chosen_.trainer; }
    [[nodiscard]] int index() const { return chosen_.index; }
    [[nodiscard]] const Puzzle& puzzle() const { return trainer().puzzles()[index()]; }
    [[nodiscard]] const Board& board() const override { return board_; }
    [[nodiscard]] bool players_turn() const { return board_.to_move() == puzzle().board.to_move(); }
    /// A move counts once it has been answered.
    [[nodiscard]] int moves_left() const;
    [[nodiscard]] std::optional<Column> hinted_column() const { return hinted_column_; }
    /// Why the move on the board is wrong, if it is. It stays until `try_again`.
    [[nodiscard]] const std::optional<std::string>& failure() const { return failure_; }
    /// Whether it is one of a set number, of which more are to come.
    [[nodiscard]] bool has_more() const { return chosen_.left > 1; }
    [[nodiscard]] bool solved() const { return solved_; }
    [[nodiscard]] bool solved_at_first_try() const { return clean_; }

    control::Actions actions() override;
    Status drop(Column column) override;
    Status try_again();
    /// After it is solved.
    Status go_on();
    Status advance() override;
    [[nodiscard]] bool busy() const override { return reply_.pending() || hint_.pending(); }

private:
    /// Starts the solver's work, or leaves the puzzle if that is refused.
    template <class Answer, class Work>
    void start(control::Job<Answer>& job, Work work);
    Status let_fall(Column column);
    void take_reply(const PuzzleReply& reply);
    Status ask_for_hint();
    void solve();
    void report_rating_change();

    ChosenPuzzle chosen_;
    Board board_;
    int rating_;
    control::Job<std::optional<PuzzleReply>> reply_;
    control::Job<std::optional<Column>> hint_;
    std::optional<Column> hinted_column_;
    std::optional<std::string> failure_;
    bool solved_ = false;
    bool clean_ = false;
    bool had_hint_ = false;
};

}  // namespace arcade::connect
