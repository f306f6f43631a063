#pragma once

#include "engine/connect/study/lesson.hpp"
#include "engine/connect/tutor/hints.hpp"
#include "ui/connect/control/controller.hpp"

namespace arcade::connect {

/// With every lesson that the arcade has.
[[nodiscard]] Course course_of(Preferences& preferences);

/// The player's own mistakes. It is refused while none is waiting.
[[nodiscard]] Result<Exercises> mistakes_to_solve(Preferences& preferences);

/// One exercise of a lesson, or one of the player's own mistakes. It leads on to the next.
class ExerciseController final : public BoardController {
public:
    ExerciseController(Exercises exercises, Services services);

    [[nodiscard]] const std::string& title() const { return exercises_.set.title; }
    /// "2 of 3".
    [[nodiscard]] std::string place() const;
    [[nodiscard]] bool is_last() const;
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
    Status go_to_next();

    Exercises exercises_;
    Board board_;
    IncrementalJob<Hints> hints_;
    std::optional<Column> hinted_column_;
    bool clean_ = true;
};

}  // namespace arcade::connect
