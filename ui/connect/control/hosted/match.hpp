#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/connect/game_text.hpp"
#include "engine/connect/hosted/match_room.hpp"
#include "ui/connect/control/play.hpp"
#include "ui/connect/control/replay.hpp"

namespace arcade::connect {

/// For the history of the player of that name, who may have been a watcher.
[[nodiscard]] PastGame past_match(const Match& match, const std::string& player);

/// The result in full after its verdict, a sentence at a time.
[[nodiscard]] std::vector<std::string> result_details(const MatchRoom& room);

/// A match between two guests of a host, for one of them or for a watcher. Its clocks are the
/// host's, so a tick only takes the news.
class MatchController final : public PlayController {
public:
    MatchController(MatchRoom room, hosted::Hub& hub, Services services);

    [[nodiscard]] const MatchRoom& room() const { return room_; }
    [[nodiscard]] const Match& match() const { return room_.match(); }
    [[nodiscard]] const Board& board() const override { return match().board(); }
    [[nodiscard]] std::string name(Side side) const override { return match().name(side); }
    [[nodiscard]] std::optional<Side> aiming_side() const override;
    [[nodiscard]] std::optional<Millis> time_left(Side side) const override;
    /// What the clocks are waiting for, besides a move: the players after a restart, a first move,
    /// or an opponent who has gone. Otherwise empty.
    [[nodiscard]] std::string waiting_text() const;
    /// The rematch that the player has offered, unless it has been declined.
    [[nodiscard]] const std::optional<hosted::Challenge>& rematch() const { return rematch_; }
    /// The match to go on to, once there is one.
    [[nodiscard]] std::optional<GameId> next_match() const { return next_match_; }

    /// For whom the moves are put into words.
    void set_reader(Reader reader) { reader_ = reader; }

    control::Actions actions() override;
    Status drop(Column column) override;
    void tick(Millis now) override;
    [[nodiscard]] std::optional<Millis> next_tick_in() const override;
    Status advance() override;

private:
    [[nodiscard]] control::Actions actions_after_the_end();
    Status play(MatchMove::Kind kind, Column column = {});
    void take_news();
    Status offer_rematch();

    MatchRoom room_;
    hosted::Hub& hub_;
    /// The match as far as its moves have been reported.
    Match reported_;
    std::optional<hosted::Challenge> rematch_;
    hosted::NewsCheck rematch_news_;
    std::optional<GameId> next_match_;
    Reader reader_ = Reader::person;
    bool could_claim_ = false;
};

}  // namespace arcade::connect
