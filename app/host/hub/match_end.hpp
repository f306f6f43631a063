#pragma once

#include "app/host/hub/transaction.hpp"
#include "engine/hosted/terms.hpp"

namespace arcade::hosted {

/// All that follows from the end of a match, in its last move's transaction, and so exactly once.
/// The results are the opener's. An aborted match has none.
void settle_match(Transaction& change, GameId match, const Pairing& pairing,
                  const Results& results);

}  // namespace arcade::hosted
