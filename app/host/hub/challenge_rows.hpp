#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/host/hub/account_rows.hpp"
#include "app/host/hub/transaction.hpp"

// Challenges, as Hub describes them. One that is accepted is kept, with its match, for as long as
// the challenger may be waiting to hear.

namespace arcade::hosted::challenge_rows {

[[nodiscard]] std::vector<Challenge> open_to(store::Database& database, const std::string& player);
[[nodiscard]] std::optional<Challenge> find(store::Database& database, ChallengeId id);

Result<Challenge> add(Transaction& change, const std::string& player, const Proposal& proposal);
Result<Challenge> play_with(Transaction& change, const std::string& player,
                            const Proposal& proposal);
Result<GameId> accept(Transaction& change, ChallengeId id, const std::string& player);
Status cancel(Transaction& change, ChallengeId id, const std::string& player);

/// Hands those that were made to a name before anybody had it to whoever has it now. It looks only
/// at those made after that one, and returns the latest.
ChallengeId readdress(Transaction& change, const FindPlayer& find_player, ChallengeId after);

/// Removes those that last only while that challenger is here, if they have gone.
void remove_lapsed(Transaction& change, const std::string& challenger);
/// The same for everybody, and it removes those from or to a banned guest.
void remove_stale(Transaction& change);

}  // namespace arcade::hosted::challenge_rows
