#pragma once

#include "engine/dice/game.hpp"
#include "ui/control/controller.hpp"
#include "ui/control/services.hpp"

namespace arcade::dice {

/// A player's place at Over/Under 7, alone or at a shared table.
class DiceController : public control::Controller {
public:
    [[nodiscard]] virtual Money pool() const = 0;
    virtual Status cash_out() = 0;
    /// A bet of nothing cashes out.
    Status bet(Move wager) { return wager.bet == Money{} ? cash_out() : stake(wager); }

    [[nodiscard]] control::Actions actions() override { return {}; }

protected:
    virtual Status stake(Move wager) = 0;
    [[nodiscard]] virtual control::Action cash_out_action();
};

class SoloDice final : public DiceController {
public:
    SoloDice(Session<Game> session, const control::Services& services)
        : session_(std::move(session)), services_(services) {}

    [[nodiscard]] const Game& game() const { return session_.game(); }
    [[nodiscard]] Money pool() const override { return game().pool(); }
    [[nodiscard]] bool closed() const override { return session_.closed(); }
    [[nodiscard]] control::Actions actions() override;

    Status cash_out() override { return stake(Move::cash_out()); }
    /// Ends this game, and begins another with the same first pool.
    Status restart();

private:
    Status stake(Move wager) override;

    Session<Game> session_;
    control::Services services_;
};

/// The options of the last game that was set up, or else the usual ones.
[[nodiscard]] Options last_options(Preferences& preferences);

/// From the pool as it was typed. They are remembered.
[[nodiscard]] Result<Options> choose_options(Preferences& preferences, std::string_view pool);

}  // namespace arcade::dice
