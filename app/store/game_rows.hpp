#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/core/archive.hpp"

namespace arcade::store {

class Database;

/// Nanoseconds since 1970.
enum class Moment : std::int64_t {};

[[nodiscard]] Moment now();

/// "2026-12-25 14:03".
[[nodiscard]] std::string local_time(Moment moment);

struct SeatRow {
    Seat seat{};
    std::string player;
    /// Zero before the first move.
    Moment played{};
    Summary summary;
};

/// The queries on games, moves, seats, totals and preferences. They throw what SQLiteCpp throws.
class GameRows {
public:
    explicit GameRows(Database& database) : database_(database) {}

    [[nodiscard]] Database& database() const { return database_; }

    [[nodiscard]] std::int64_t schema_changes() const;

    /// Tells a game from another that has its id in a file that has replaced ours.
    [[nodiscard]] std::optional<Moment> begun(GameId id) const;
    /// Nothing for a game that is not there, or that has lost some of its moves.
    [[nodiscard]] std::optional<Record> record(GameId id) const;
    [[nodiscard]] std::size_t move_count(GameId id) const;
    [[nodiscard]] std::vector<std::string> moves_from(GameId id, std::size_t ply) const;
    [[nodiscard]] std::vector<SeatRow> seats(GameId id) const;

    /// The most recently played first, but those that the player has started before the others.
    /// An empty kind stands for any.
    [[nodiscard]] std::vector<Listing> unfinished(const std::string& player,
                                                  const std::string& kind, int count) const;
    [[nodiscard]] std::vector<Listing> history(const std::string& player,
                                               const HistoryPage& page) const;
    [[nodiscard]] std::vector<LastPlayed> played_from(const std::string& player, LastPlayed first,
                                                      int count) const;
    [[nodiscard]] std::vector<Totals> totals(const std::string& player) const;
    /// Everyone with a game, a total or a preference, in order of name.
    [[nodiscard]] std::vector<std::string> players() const;
    [[nodiscard]] Fields preference(const std::string& player, const std::string& name) const;

    /// Without its moves.
    [[nodiscard]] GameId add_game(const Record& record, Moment moment);
    /// Writes whatever the file lacks of a game that it once had.
    void restore(GameId id, const Record& record);
    void add_seat(GameId id, Seat seat, const std::string& player, const Summary& summary);
    /// False if the ply is taken. This is the compare-and-swap that orders two writers.
    [[nodiscard]] bool add_move(GameId id, std::size_t ply, const std::string& move);
    /// Also brings the player's totals up to date. `trail` has the results after each new move.
    void update_seat(GameId id, const std::string& kind, const SeatRow& before, Moment played,
                     const Summary& after, std::span<const Results> trail);
    void erase(GameId id);
    void put(const std::string& player, const std::string& name, const Fields& preference);

private:
    void put_last(GameId id, const SeatRow& before, Moment played, const Summary& after);

    Database& database_;
};

}  // namespace arcade::store
