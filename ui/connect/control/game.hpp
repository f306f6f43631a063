#pragma once

#include <memory>
#include <optional>

#include "engine/core/game_clock.hpp"
#include "ui/connect/control/play.hpp"

namespace arcade::connect {

/// A game at one keyboard: against the computer, or between two people.
class GameController final : public PlayController {
public:
    GameController(Session<Game> session, bool hints_on, Services services);

    [[nodiscard]] const Game& game() const { return session_.game(); }
    [[nodiscard]] const Board& board() const override { return game().board(); }
    [[nodiscard]] std::string name(Side side) const override;
    [[nodiscard]] std::optional<Side> aiming_side() const override;
    [[nodiscard]] std::optional<Millis> time_left(Side side) const override;
    [[nodiscard]] bool clock_runs() const { return clock_.deadline().has_value(); }
    /// Whether the opponent that should never err has had to move without a proof.
    [[nodiscard]] bool opponent_is_guessing() const { return guessing_; }

    [[nodiscard]] bool hints_on() const { return hints_on_; }
    /// Whether they may be seen now. The game has then been marked as assisted.
    [[nodiscard]] bool shows_hints() const { return wants_hints() && game().hinted(); }
    /// The column that was named when they were asked for, if one was.
    [[nodiscard]] std::optional<Column> hinted_column() const { return hinted_column_; }
    void hide_hints() { hints_on_ = false; }

    control::Actions actions() override;
    /// It is ignored while the computer is to move. One that comes too late loses the game.
    Status drop(Column column) override;
    void tick(Millis now) override;
    [[nodiscard]] std::optional<Millis> next_tick_in() const override;
    Status advance() override;
    [[nodiscard]] bool busy() const override { return reply_.pending(); }
    [[nodiscard]] bool closed() const override { return session_.closed(); }

private:
    [[nodiscard]] const Options& options() const { return game().options(); }
    [[nodiscard]] bool wants_hints() const;
    [[nodiscard]] control::Actions actions_after_the_end();
    [[nodiscard]] std::optional<control::Confirmation> confirm_help(const char* question) const;

    Status play_disc(Column column);
    Status play_reply();
    void begin_turn();
    Status take_help(Move help);
    Status consult_solver();
    Status undo();
    Status toggle_hints(std::string_view column);
    Status analyse();
    Status restart();
    void conclude();
    void report_rating();

    Session<Game> session_;
    /// Null between two people. A search that is being stopped may outlive the controller.
    std::shared_ptr<Player> opponent_;
    control::Job<Result<Choice>> reply_;
    bool guessing_ = false;
    GameClock clock_{0, 0};
    std::optional<Millis> now_;
    bool hints_on_;
    std::optional<Column> hinted_column_;
    /// After a rated win, the suggested opponent, if that is another.
    std::optional<Level> next_opponent_;
};

}  // namespace arcade::connect
