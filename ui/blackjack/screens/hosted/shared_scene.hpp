#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/blackjack/hosted/shared_rounds.hpp"
#include "ui/blackjack/art/table_view.hpp"

namespace arcade::blackjack {

/// One chair of a shared table, at one moment.
struct ShownChair {
    /// Nothing if it is empty.
    std::optional<Seat> seat;
    std::string name;
    Money chips;
    /// The chips as the others see them.
    std::string standing;
    /// The dealer's cards and this player's.
    Moment moment;
    bool acting = false;
    bool away = false;
};

/// All that is drawn of a shared table. Like a Scene, it is built from events alone.
struct SharedScene {
    std::vector<ShownChair> chairs;
    /// Whose hands are drawn large: the guest's own or, for a watcher, those in play.
    int focus = 0;
    bool watching = false;
    /// Whether somebody could sit down in an empty chair.
    bool offers_seats = false;
    /// The dealer and that player.
    Scene scene;
};

/// A shared table's round, with the times at which its events are shown.
class SharedAnimation {
public:
    /// All is over already.
    explicit SharedAnimation(const AnyTable& table);

    /// The table has just taken a move. What that did is played out from now on.
    void follow(const AnyTable& table, kit::Millis now);

    [[nodiscard]] kit::Millis end() const { return deal_.end(); }
    [[nodiscard]] kit::Millis next_step(kit::Millis now) const { return deal_.next_step(now); }
    [[nodiscard]] bool over(kit::Millis now) const { return deal_.over(now); }

    /// For the table that it last followed, from that seat. It has no message yet.
    [[nodiscard]] SharedScene scene(const AnyTable& table, Seat own, kit::Millis now) const;

private:
    [[nodiscard]] Moment moment_of(const SharedRounds& rounds, std::optional<Seat> seat,
                                   kit::Millis now) const;
    [[nodiscard]] ShownChair chair_of(const AnyTable& table, std::optional<Seat> seat,
                                      kit::Millis now) const;

    EventCursor cursor_;
    DealAnimation deal_;
    /// Whoever a round has put out of their chair keeps it until the next move, since an empty
    /// chair would give the result away.
    std::vector<std::optional<Seat>> chairs_;
    /// Whose turn it is, or last was.
    std::optional<Seat> last_to_act_;
    /// Whose move is being played out.
    std::optional<Seat> mover_;
};

/// What has come of the latest round for that seat, if it played; nothing while it is in play.
void add_result(Scene& scene, const SharedRounds& rounds, Seat seat);

/// The table with nothing moving, for a replay.
[[nodiscard]] SharedScene resting_scene(const AnyTable& table, Seat own);

}  // namespace arcade::blackjack
