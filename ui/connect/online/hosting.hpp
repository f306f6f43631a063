#pragma once

#include <functional>
#include <string>

#include "engine/connect/online/match_room.hpp"
#include "ui/lobby/context.hpp"

namespace arcade::connect {

/// What the screens and dialogues of matches work with.
struct MatchContext {
    online::Context& online;
    /// Reviews a finished match for that player, or for a watcher.
    std::function<Activity(const Match&, std::optional<Side>)> review;
};

[[nodiscard]] kit::ScreenPtr match_screen(MatchRoom room, MatchContext context,
                                          const kit::Services& services);
void match_dialogue(MatchRoom room, const MatchContext& context, const plain::Services& services);

/// Asks for the terms and challenges that guest. Without a name, it asks for that too.
[[nodiscard]] Activity challenge_activity(online::Context& context, const std::string& opponent);

/// Rated, four in a row on 7x6, with no clock.
[[nodiscard]] online::Terms usual_terms();

[[nodiscard]] online::SharedGameDescription shared_description(const MatchContext& context);

}  // namespace arcade::connect
