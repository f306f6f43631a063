#pragma once

#include <map>
#include <optional>

#include "app/host/hub/file_hub.hpp"
#include "app/host/hub/tournament_rows.hpp"

namespace arcade::hosted {

/// The host's part in tournaments: it enters results, pairs, and stops the matches that no longer
/// count. All that it does follows from the file, so it goes on from wherever a kill left it.
class TournamentDirector {
public:
    /// The host's own hub, which outlives it.
    explicit TournamentDirector(FileHub& hub) : hub_(hub) {}

    /// Returns how soon it must run again even if nothing is written, if ever.
    std::optional<Millis> run();

private:
    /// The last event of each unfinished tournament.
    using Progress = std::map<tournament_rows::Id, std::int64_t>;

    /// Whether they were written. They are worked out beforehand, so that the lock is held briefly.
    bool write(const tournament_rows::Entry& entry, std::vector<tournament::Event> events);
    /// Returns whether it is sure that there were none.
    bool stop_matches_that_do_not_count();

    FileHub& hub_;
    tournament_rows::Reader reader_;
    std::optional<Progress> free_of_strays_at_;
};

}  // namespace arcade::hosted
