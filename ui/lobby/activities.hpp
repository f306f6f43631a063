#pragma once

#include <string_view>

#include "ui/lobby/context.hpp"

// The places of a hosted arcade, each for both front ends.

namespace arcade::hosted {

/// The home screen's item, which leads to the lobby.
[[nodiscard]] Activity friends(Context& context);
[[nodiscard]] Activity leaders(Context& context);

/// Waits for the guest's challenge to be accepted, if it has not been, and then plays the match.
[[nodiscard]] Activity await(Context& context, const Challenge& challenge);

/// The same for a challenge that is to be made.
[[nodiscard]] Result<Activity> send_challenge(Context& context, const Proposal& proposal);

/// What `play NAME TERMS` and `watch NAME` lead to.
[[nodiscard]] Result<Activity> play_with(Context& context, std::string_view typed);
[[nodiscard]] Result<Activity> watch(Context& context, std::string_view name);
/// What `blackjack` and `dice` lead to.
[[nodiscard]] Result<Activity> take_a_seat(Context& context, const std::string& kind);

}  // namespace arcade::hosted
