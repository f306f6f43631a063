#pragma once

#include "engine/connect/study/lesson.hpp"
#include "ui/connect/control/controller.hpp"
#include "ui/connect/control/study.hpp"

namespace arcade::connect {

/// A game's review, a move at a time. Once it is complete, it keeps the player's accuracy and
/// mistakes, and goes to the move that has most to teach.
class ReviewController final : public Controller {
public:
    ReviewController(ReviewedGame game, Services services);

    [[nodiscard]] const ReviewedGame& game() const { return game_; }
    [[nodiscard]] const Review& review() const { return *review_; }
    /// Where the player left their repertoire, or came to the end of its line.
    [[nodiscard]] const std::optional<Departure>& departure() const { return departure_; }
    /// How many moves are shown.
    [[nodiscard]] int step() const { return step_; }
    [[nodiscard]] int last_step() const { return game_.board.move_count(); }
    /// The last of them, once it has been judged.
    [[nodiscard]] const Turn* turn() const { return review_->turn(step_ - 1); }
    [[nodiscard]] bool has_better_line() const;
    /// Whether its reason speaks of any move but itself.
    [[nodiscard]] bool has_reason_line() const;
    /// A game against the strongest opponent, from after that many moves.
    [[nodiscard]] Options retry_options(int step) const;

    control::Actions actions() override;
    void go_to(int step);
    /// With 1 the next and with -1 the one before, going round at either end.
    Status go_to_mistake(int direction);
    Status advance() override;
    [[nodiscard]] bool busy() const override { return !review_->complete(); }

private:
    Status take_lesson();
    Status learn_line();

    ReviewedGame game_;
    std::optional<Departure> departure_;
    IncrementalJob<Review> review_;
    int step_;
    /// Once the player has chosen a step, the finished review leaves it alone.
    bool stepped_ = false;
    bool kept_ = false;
};

}  // namespace arcade::connect
