#pragma once

#include <optional>

#include "engine/connect/tutor/puzzle_rush.hpp"
#include "ui/connect/control/controller.hpp"

namespace arcade::connect {

/// A run of puzzles against the clock, which starts at the first tick.
class RushController final : public BoardController {
public:
    RushController(Rush rush, Services services);

    [[nodiscard]] const PuzzleRush& rush() const { return rush_; }
    /// While an answer is being shown, the puzzle before the rush's own.
    [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
    [[nodiscard]] const Board& board() const override { return board_; }
    [[nodiscard]] Millis time_left() const { return left_; }
    /// The column that the last answer should have been, if it was wrong.
    [[nodiscard]] std::optional<Column> missed_column() const { return missed_column_; }
    [[nodiscard]] bool ended() const { return ended_; }
    [[nodiscard]] bool is_new_best() const { return new_best_; }
    /// "A new best!", "Your best is 7."
    [[nodiscard]] std::string comparison() const;

    control::Actions actions() override;
    /// One that comes too late does not count.
    Status drop(Column column) override;
    void tick(Millis now) override;
    [[nodiscard]] std::optional<Millis> next_tick_in() const override;
    Status advance() override;

private:
    Status answer(Column column);

    std::shared_ptr<PuzzleTrainer> trainer_;
    PuzzleRush rush_;
    Puzzle puzzle_;
    Board board_;
    std::optional<Column> missed_column_;
    std::optional<Millis> deadline_;
    Millis left_ = Millis{PuzzleRush::seconds} * 1000;
    bool stopped_ = false;
    bool ended_ = false;
    bool new_best_ = false;
};

}  // namespace arcade::connect
