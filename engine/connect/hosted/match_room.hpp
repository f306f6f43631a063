#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/connect/hosted/match.hpp"
#include "engine/hosted/occupants.hpp"
#include "engine/hosted/room.hpp"

namespace arcade::connect {

/// A match as one guest, playing or watching, takes part in it: all that both front ends show.
class MatchRoom {
public:
    /// What has happened since the last look.
    struct News {
        std::vector<MatchMove> moves;
        /// Sentences on who has left or come back, and on rematches.
        std::vector<std::string> remarks;
    };

    [[nodiscard]] static Result<MatchRoom> enter(hosted::Hub& hub, GameId id);

    [[nodiscard]] GameId id() const { return room_->id(); }
    [[nodiscard]] const Match& match() const { return room_->game(); }
    /// Nothing for a watcher.
    [[nodiscard]] std::optional<Side> own_side() const { return match().side_at(room_->seat()); }
    [[nodiscard]] bool is_own_turn() const;
    [[nodiscard]] std::optional<hosted::Millis> time_left(Side side) const;

    /// Until the host goes on without the players: it ends a pause, aborts, or calls time.
    [[nodiscard]] std::optional<hosted::Millis> time_to_deadline() const;
    /// Until the guest can claim the win, while their opponent is away. 0 once they can.
    [[nodiscard]] std::optional<hosted::Millis> time_to_claim() const;
    /// "You open.", "bo opens."
    [[nodiscard]] std::string opener_text() const;

    [[nodiscard]] News take_news();
    Status play(MatchMove::Kind kind, Column column = {});

    [[nodiscard]] const hosted::Occupants& occupants() const { return occupants_; }
    [[nodiscard]] bool is_here(Side side) const { return here_[index_of(side)]; }
    [[nodiscard]] hosted::RatingChange rating(Side side) const { return ratings_[index_of(side)]; }
    /// "ada 1662 (+162)", once a rated match is over. Otherwise empty.
    [[nodiscard]] std::string rating_text(Side side) const;
    /// "ada leads bo 2 to 1, with 1 tie." Empty before their first result.
    [[nodiscard]] std::string record_text() const;

    /// The same terms, with the players opening by turns. It begins at once if they have asked too.
    Result<hosted::Challenge> offer_rematch();
    [[nodiscard]] bool rematch_is_offered() const { return rematch_offered_; }
    /// For a watcher of a finished match, the one that its players have gone on to.
    [[nodiscard]] std::optional<GameId> next_match() const { return next_match_; }
    /// Empty without one.
    [[nodiscard]] std::string next_match_text() const;

private:
    explicit MatchRoom(std::unique_ptr<hosted::Room<Match>> room);

    [[nodiscard]] std::optional<hosted::Millis> time_until(
        std::optional<hosted::Millis> moment) const;
    /// What is kept here goes by seat, so that a swap leaves it true.
    [[nodiscard]] int index_of(Side side) const { return static_cast<int>(match().seat_of(side)); }
    void read_record();
    void look_for_players(std::vector<std::string>& remarks);
    void look_for_rematch(std::vector<std::string>& remarks);
    void look_for_next_match(std::vector<std::string>& remarks);

    std::unique_ptr<hosted::Room<Match>> room_;
    std::unique_ptr<hosted::Presence> presence_;
    hosted::Occupants occupants_;
    std::array<bool, 2> here_{};
    std::array<hosted::RatingChange, 2> ratings_;
    /// The first seat's.
    Results record_;
    /// When a player was last seen to leave.
    hosted::Millis gone_since_;
    int known_recoveries_;
    bool anyone_has_left_ = false;
    bool rematch_offered_ = false;
    std::optional<GameId> next_match_;
    hosted::NewsCheck news_;
};

}  // namespace arcade::connect
