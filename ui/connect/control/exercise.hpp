#pragma once

#include <optional>
#include <string>

#include "ui/connect/control/controller.hpp"
#include "ui/connect/control/study.hpp"

namespace arcade::connect {

[[nodiscard]] Exercises lesson_exercises(const Lesson& lesson);

/// The player's practice. It is refused while none is due.
[[nodiscard]] Result<Exercises> due_exercises(const Services& services);

/// One exercise of a lesson, of practice or of the placement test. It leads on to the next.
class ExerciseController final : public BoardController {
public:
    ExerciseController(Exercises exercises, Services services);

    [[nodiscard]] const std::string& title() const { return exercises_.set.title; }
    /// "2 of 3".
    [[nodiscard]] std::string place() const;
    [[nodiscard]] bool is_last() const;
    /// Whether the whole set has now been solved without a wrong move or a hint.
    [[nodiscard]] bool is_flawless() const {
        return is_last() && exercises_.right == std::ssize(exercises_.set.exercises);
    }
    [[nodiscard]] const Exercise& exercise() const {
        return exercises_.set.exercises[exercises_.index];
    }
    [[nodiscard]] const Board& board() const override { return board_; }
    [[nodiscard]] std::optional<Column> hinted_column() const { return hinted_column_; }
    [[nodiscard]] bool played() const { return board_ != exercise().board; }
    [[nodiscard]] bool solved() const;
    /// The task or, after a move, what is to be said of it. Nothing until that is worked out.
    [[nodiscard]] std::optional<Reason> comment() const;

    control::Actions actions() override;
    Status drop(Column column) override;
    /// After a move: to the next exercise if it was right, and otherwise back to before it.
    Status go_on();
    Status advance() override;
    [[nodiscard]] bool busy() const override { return played() && !comment(); }

private:
    [[nodiscard]] bool may_try_again() const;
    void miss();
    Status go_to_next();

    Exercises exercises_;
    Board board_;
    control::Job<Reason> explaining_;
    /// Of the move that is on the board.
    std::optional<Reason> reason_;
    std::optional<Column> hinted_column_;
    bool missed_ = false;
};

}  // namespace arcade::connect
