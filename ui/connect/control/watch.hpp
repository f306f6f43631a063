#pragma once

#include <array>
#include <memory>
#include <optional>

#include "ui/connect/control/play.hpp"

namespace arcade::connect {

/// Two rungs or bots to be watched. The options have their names.
struct Watched {
    /// The first game's opener first.
    std::array<Entrant, 2> entrants;
    Options options;
};

/// Games between two players who are not at the keyboard. They are not saved.
class WatchController final : public PlayController {
public:
    /// Each move is in view for at least `pace` before the next.
    WatchController(Watched watched, Millis pace, Services services);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Board& board() const override { return game_.board(); }
    [[nodiscard]] std::string name(Side side) const override;
    [[nodiscard]] std::optional<Side> aiming_side() const override { return std::nullopt; }
    [[nodiscard]] std::optional<Millis> time_left(Side /*side*/) const override {
        return std::nullopt;
    }
    [[nodiscard]] bool paused() const { return paused_; }

    control::Actions actions() override;
    Status drop(Column /*column*/) override { return Error{"You are only watching."}; }
    void tick(Millis now) override { now_ = now; }
    [[nodiscard]] std::optional<Millis> next_tick_in() const override;
    Status advance() override;
    [[nodiscard]] bool busy() const override { return reply_.pending(); }

private:
    void begin(const Options& options);
    Status take(const Result<Choice>& reply);
    void conclude();

    /// O's, then X's.
    std::array<Entrant, 2> entrants_;
    std::array<std::shared_ptr<Player>, 2> players_;
    Game game_;
    control::Job<Result<Choice>> reply_;
    Millis pace_;
    Millis now_ = 0;
    Millis next_move_at_ = 0;
    bool paused_ = false;
};

}  // namespace arcade::connect
