#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/archive.hpp"

namespace SQLite {
class Database;
}  // namespace SQLite

namespace arcade::store {

/// Nanoseconds since 1970.
enum class Moment : std::int64_t {};

struct GameRow {
    /// Zero until the game has been written.
    GameId id{};
    /// Tells this game from another that has its id in a file that has replaced ours.
    Moment begun{};
    Moment played{};
    Record record;
    Summary summary;
};

[[nodiscard]] Listing listing_of(const GameRow& game);

/// Every query, each on one player's rows. They throw what SQLiteCpp throws.
class Tables {
public:
    Tables(SQLite::Database& database, const std::string& player)
        : database_(database), player_(player) {}

    [[nodiscard]] std::optional<GameRow> game(GameId id) const;
    /// The most recently played first. An empty kind stands for any.
    [[nodiscard]] std::vector<Listing> unfinished(const std::string& kind, int count) const;
    [[nodiscard]] std::vector<Listing> history(GameId before, int count) const;
    [[nodiscard]] std::vector<Totals> totals() const;
    [[nodiscard]] Totals totals(const std::string& kind, const std::string& category) const;
    [[nodiscard]] Fields preference(const std::string& name) const;

    /// Adds a row for the game, which `update` then fills.
    [[nodiscard]] GameId insert(const GameRow& game);
    void update(GameId id, const GameRow& game);
    void put(const Totals& totals);
    void put(const std::string& name, const Fields& preference);

private:
    SQLite::Database& database_;
    const std::string& player_;
};

}  // namespace arcade::store
