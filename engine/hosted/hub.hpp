#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/hosted/bulletin.hpp"
#include "engine/hosted/lobby.hpp"

namespace arcade::hosted {

/// What the host must know of a shared game without replaying it.
struct RoomState {
    /// By seat, including those who have left.
    std::vector<std::string> players;
    std::optional<Seat> to_move;
    /// When the host is to play the game's timeout.
    std::optional<Millis> deadline;
    /// For those who want to join.
    int free_seats = 0;
    bool finished = false;
};

/// Tells the others where the guest is, until it is destroyed or a newer one is made.
class Presence {
public:
    virtual ~Presence() = default;
};

/// The leaderboard that the hub keeps itself.
inline constexpr std::string_view rating_board = "rating";

/// Nothing for a guest who has not earned a place.
using TableScore = std::function<std::optional<std::int64_t>(const Tallies&)>;

/// One guest's link to the others of a hosted arcade. app/host/hub provides it. While the shared
/// file cannot be read, questions get empty answers.
class Hub {
public:
    virtual ~Hub() = default;

    [[nodiscard]] virtual const std::string& player() const = 0;
    /// The player who has a name, however it is spelled. One that nobody has stays as it is.
    [[nodiscard]] virtual Result<std::string> player_called(std::string_view typed) const = 0;
    /// Everybody who has a name here, and is not banned.
    [[nodiscard]] virtual std::vector<std::string> players() = 0;
    [[nodiscard]] virtual Millis now() const = 0;
    /// How often that time has gone on again after a stop, since the guest came.
    [[nodiscard]] virtual int recoveries() const = 0;

    /// As of the last news.
    [[nodiscard]] virtual const Bulletin& bulletin() const = 0;
    /// Whether the guest is the host's owner, or one whom the owner has made an organiser.
    [[nodiscard]] virtual bool is_organiser() const = 0;

    /// Readable when there is news, until `take_news` is called.
    [[nodiscard]] virtual int descriptor() const = 0;
    virtual void take_news() = 0;
    /// Changes whenever an answer that concerns this guest may have.
    [[nodiscard]] virtual std::uint64_t version() const = 0;
    /// The same, but not for a move in the guest's room that neither ends the game nor changes who
    /// has a seat.
    [[nodiscard]] virtual std::uint64_t version_apart_from_moves() const = 0;

    [[nodiscard]] virtual std::unique_ptr<Presence> enter_location(Location where) = 0;
    [[nodiscard]] virtual Location location() const = 0;
    [[nodiscard]] virtual int guest_count() = 0;
    /// The first by name, each once.
    [[nodiscard]] virtual std::vector<Guest> guests(int most) = 0;
    [[nodiscard]] virtual std::vector<Guest> guests_in(GameId room) = 0;

    /// Those in which that player has a seat, the latest played first.
    [[nodiscard]] virtual std::vector<RoomListing> rooms_of(std::string_view name) = 0;
    /// Those in which somebody is playing now, the tables first.
    [[nodiscard]] virtual std::vector<RoomListing> busy_rooms(int most) = 0;
    /// Anybody's last few, the latest first.
    [[nodiscard]] virtual std::vector<RecentResult> recent_results() = 0;
    /// For a glance at a shared game, which unlike `open` leaves no trace. Empty if it is not
    /// there.
    [[nodiscard]] virtual Record record(GameId room) = 0;
    /// What each who is seated at a table has won there, in cents, the most first.
    [[nodiscard]] virtual std::vector<Leader> winnings_at(GameId table) = 0;
    /// The guest's latest few, each until they `open` that match or are otherwise told.
    [[nodiscard]] virtual std::vector<MissedResult> missed_results() = 0;
    virtual void note_result_told(GameId match) = 0;
    /// Opens a game without players, whose seats are taken by its moves.
    virtual Result<GameId> open_table(std::string_view kind, const Fields& options) = 0;
    /// A table of that kind with company and a free seat, or else a new one with these options.
    virtual Result<GameId> find_table(std::string_view kind, const Fields& options) = 0;
    /// Any shared game. Its journal calls `room_state` for the game as it is after each move.
    virtual Result<SavedGame> open(GameId room, std::function<RoomState()> room_state) = 0;

    /// The open ones: the guest's own, those to the guest, and those to anyone.
    [[nodiscard]] virtual std::vector<Challenge> challenges() = 0;
    /// Nothing once it has been declined or withdrawn.
    [[nodiscard]] virtual std::optional<Challenge> find(ChallengeId id) = 0;
    /// It replaces the last to that opponent. If it crosses a challenge of theirs to the guest, or
    /// one to anyone that suits, that one is accepted and returned.
    virtual Result<Challenge> challenge(const Proposal& proposal) = 0;
    /// The same, unless the guest already has such a match or challenge to return to.
    virtual Result<Challenge> play_with(const Proposal& proposal) = 0;
    virtual Result<GameId> accept(ChallengeId id) = 0;
    /// Withdraws the guest's own, or declines one to the guest.
    virtual Status cancel(ChallengeId id) = 0;

    /// For a match that is not over, or is not rated, the rating as it is now.
    [[nodiscard]] virtual RatingChange rating_change(GameId match, const std::string& name) = 0;
    /// The first player's results in all their matches with the second.
    [[nodiscard]] virtual Results record_between(const std::string& first,
                                                 const std::string& other) = 0;
    /// The best first.
    [[nodiscard]] virtual std::vector<Leader> leaders(std::string_view board, int most) = 0;
    /// The same, by what `score` makes of each guest's sums at that game's shared tables.
    [[nodiscard]] virtual std::vector<Leader> table_leaders(std::string_view kind,
                                                            const TableScore& score, int most) = 0;
    virtual void set_score(std::string_view board, std::int64_t score) = 0;

    virtual Status say(GameId room, std::string_view text) = 0;
    /// The latest lines, in order. The players of a rated match get none of its watchers' until it
    /// is over, and nobody gets a muted guest's.
    [[nodiscard]] virtual std::vector<ChatLine> chat(GameId room) = 0;
};

/// Tells when a hub has had news since it was last asked.
class NewsCheck {
public:
    /// True the first time too.
    [[nodiscard]] bool has_news(const Hub& hub) {
        return std::exchange(seen_, hub.version()) != hub.version();
    }
    /// For whoever asks only this.
    [[nodiscard]] bool has_news_apart_from_moves(const Hub& hub) {
        const std::uint64_t version = hub.version_apart_from_moves();
        return std::exchange(seen_, version) != version;
    }

private:
    std::optional<std::uint64_t> seen_;
};

}  // namespace arcade::hosted
