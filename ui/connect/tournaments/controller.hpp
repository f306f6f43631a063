#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/hosted/tournament/standings.hpp"
#include "ui/connect/tournaments/venue.hpp"
#include "ui/control/controller.hpp"

namespace arcade::tournament {

/// One tournament, as one guest follows it, plays in it or organises it. An organiser's acts and
/// what concerns the guest are remarks, the results are results, and other news is a move.
class TournamentController final : public control::Controller {
public:
    /// Unless it is only to be shown, a guest who had been passed over is thereby back.
    TournamentController(Venue venue, Preferences& preferences, Snapshot tournament,
                         Purpose purpose);

    /// Takes the news.
    void tick(control::Millis now) override;
    control::Actions actions() override;

    [[nodiscard]] const Venue& venue() const { return venue_; }
    [[nodiscard]] const Snapshot& snapshot() const { return tournament_; }
    [[nodiscard]] const Tournament& tournament() const { return *tournament_; }
    [[nodiscard]] const std::vector<Standing>& standings() const { return standings_; }
    /// Those in play, the best placed player's first.
    [[nodiscard]] std::vector<Game> leading_games() const;
    /// Where the guest stands, and what they are waiting for.
    [[nodiscard]] std::string status_text() const;
    /// Whether the guest is being passed over, and has games to come back for.
    [[nodiscard]] bool may_return() const;
    [[nodiscard]] bool may_organise() const { return venue_.desk.may_organise(*tournament_); }
    /// Those of `actions` that are for such a guest alone.
    [[nodiscard]] control::Actions organisers_actions();
    /// What Enter does, if there is an obvious next step: joining, starting, or back to a game.
    [[nodiscard]] std::optional<control::Action> next_step();
    /// One act that is ready to be done, under that label.
    [[nodiscard]] control::Action action_for(const Event& event, const std::string& label);

    /// Whether the guest has a game to which they have not yet been taken.
    [[nodiscard]] bool is_called() const;
    /// That game, or else one that the guest has asked to see.
    [[nodiscard]] std::optional<Game> take_destination();
    Status open(const Game& game);
    [[nodiscard]] Activity room_of(const Game& game) const;

private:
    void read();
    void report_changes(const Tournament& before);
    Status submit(const Event& event);
    Status watch(std::string_view typed);
    [[nodiscard]] control::Action typed_action(Act act, std::string help);
    [[nodiscard]] std::string waiting_text(const Standing& own) const;

    Venue venue_;
    Preferences& preferences_;
    Purpose purpose_;
    Snapshot tournament_;
    std::vector<Standing> standings_;
    std::unique_ptr<hosted::Presence> presence_;
    hosted::NewsCheck news_;
    GameId last_entered_{};
    std::optional<Game> destination_;
};

}  // namespace arcade::tournament
