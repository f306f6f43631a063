#include "app/host/hub/match_end.hpp"

#include "app/host/hub/head_to_head.hpp"
#include "app/host/hub/missed_results.hpp"
#include "app/host/hub/rating_rows.hpp"

namespace arcade::hosted {

void settle_match(Transaction& change, GameId match, const Pairing& pairing,
                  const Results& results) {
    missed_results::add(change, match, pairing);
    head_to_head::add(change, match, pairing.players, results);
    if (pairing.terms.rated && results.total() > 0) {
        rating_rows::rate(change, match, pairing.players, result_in(results));
    }
}

}  // namespace arcade::hosted
