#pragma once

#include <memory>
#include <optional>

#include "engine/connect/progress/ladder_progress.hpp"
#include "engine/core/game_clock.hpp"
#include "ui/connect/control/play.hpp"

namespace arcade::connect {

/// In a rated game, and so unaided.
[[nodiscard]] bool has_beaten_zero(const Game& game);

/// A game at one keyboard: against the computer, or between two people.
class GameController final : public PlayController {
public:
    GameController(Session<Game> session, GameStart start, Services services);

    [[nodiscard]] const Game& game() const { return session_.game(); }
    [[nodiscard]] const Board& board() const override { return game().board(); }
    [[nodiscard]] std::string name(Side side) const override;
    [[nodiscard]] std::optional<Side> aiming_side() const override;
    [[nodiscard]] std::optional<Millis> time_left(Side side) const override;
    /// Whether its result will count.
    [[nodiscard]] bool rated() const { return game().rated() && !must_be_casual_; }
    /// For a game that would otherwise be rated, a sentence. Otherwise nothing.
    [[nodiscard]] std::string why_casual() const;
    [[nodiscard]] bool is_for_today() const { return for_today_; }
    [[nodiscard]] bool clock_runs() const { return clock_.deadline().has_value(); }
    /// Whether the opponent that should never err has had to move without a proof.
    [[nodiscard]] bool opponent_is_guessing() const { return guessing_; }

    [[nodiscard]] bool hints_on() const { return hints_on_; }
    /// Whether they may be seen now. The game has then been marked as assisted.
    [[nodiscard]] bool shows_hints() const { return wants_hints() && !refusal_ && game().hinted(); }
    /// The column that was named when they were asked for, if one was.
    [[nodiscard]] std::optional<Column> hinted_column() const { return hinted_column_; }
    /// Why they are on and cannot be seen, if that is so.
    [[nodiscard]] const std::optional<SolverRefusal>& hints_refusal() const { return refusal_; }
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
    [[nodiscard]] bool at_stake() const { return rated() && game().at_stake(); }
    [[nodiscard]] bool wants_hints() const;
    [[nodiscard]] control::Actions actions_after_the_end();
    [[nodiscard]] std::optional<control::Confirmation> confirm_help(const char* question) const;

    [[nodiscard]] std::optional<SolverRefusal> check_gate(SolverUse use) const;
    void look_for_open_game();
    Status save_if_casual();
    Status play(Move move);
    Status play_disc(Column column);
    Status swap_sides();
    Status play_reply();
    Status go_on_without_bot();
    void begin_turn();
    Status take_help(Move help);
    Status update_hints();
    Status undo();
    Status toggle_hints(std::string_view column);
    Status analyse();
    Status resign();
    Status restart();
    void conclude();
    void report_rating();

    Session<Game> session_;
    /// Null between two people. A search that is being stopped may outlive the controller.
    std::shared_ptr<Player> opponent_;
    control::Job<Result<Choice>> reply_;
    bool guessing_ = false;
    /// Why the bot has forfeited.
    std::optional<Error> forfeit_;
    bool is_open_game_ = false;
    /// Another rated game is open, or was when this one was left. It is saved with the next move.
    bool must_be_casual_ = false;
    std::optional<LadderProgress::OpenGame> other_open_game_;
    GameClock clock_{0, 0};
    std::optional<Millis> now_;
    bool hints_on_;
    bool for_today_;
    std::optional<Column> hinted_column_;
    std::optional<SolverRefusal> refusal_;
    /// The position for which the gate has allowed hints.
    std::optional<Board> hints_allowed_on_;
    /// After a rated win, the suggested opponent, if that is another.
    std::optional<Level> next_opponent_;
};

}  // namespace arcade::connect
