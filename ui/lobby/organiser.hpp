#pragma once

#include <vector>

#include "ui/control/action.hpp"
#include "ui/lobby/context.hpp"

// What an organiser can do from the lobby. The host decides who is one, and refuses the others.

namespace arcade::hosted {

/// Takes the host's answer.
using OrderDone = std::function<void(const std::string&)>;

/// `announce`, `mute`, `unmute`, `remove` and `readmit`, which only an organiser is told of.
[[nodiscard]] control::Actions organiser_actions(Context& context, const OrderDone& done);

/// For the lobby's list.
[[nodiscard]] std::vector<Activity> organiser_activities(Context& context);
[[nodiscard]] Activity invitation(Context& context);

}  // namespace arcade::hosted
