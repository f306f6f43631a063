#pragma once

#include <array>
#include <string>
#include <vector>

#include "app/host/hub/transaction.hpp"
#include "engine/hosted/hub.hpp"

// Each player's rating after each rated match, and the leaderboards.

namespace arcade::hosted::rating_rows {

/// The result is the first player's.
void rate(Transaction& change, GameId match, const std::array<std::string, 2>& players,
          GameResult result);

[[nodiscard]] RatingChange change_in(store::Database& database, GameId match,
                                     const std::string& player);
/// Works out afresh whose ratings are not provisional.
void rebuild_established(store::Database& database);

void set_score(Transaction& change, std::string_view board, const Leader& entry);
// These leave out whoever is banned.
[[nodiscard]] std::vector<Leader> leaders(store::Database& database, std::string_view board,
                                          int most);
[[nodiscard]] std::vector<Leader> table_leaders(store::Database& database, std::string_view kind,
                                                const TableScore& score, int most);

}  // namespace arcade::hosted::rating_rows
