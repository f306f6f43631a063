#pragma once

#include <functional>
#include <memory>
#include <string>

#include "ui/lobby/context.hpp"
#include "ui/tables/control/contest_controller.hpp"
#include "ui/tables/control/contest_set_up.hpp"

namespace arcade::hosted {

/// Asks for the rounds and the timers, and opens the contest.
[[nodiscard]] Result<GameId> ask_for_contest(ContestSetUp set_up, lines::Console& console);

/// Until the contest ends or the guest leaves it. `table_dialogue` follows one of its tables.
void contest_dialogue(std::unique_ptr<ContestRoom> room, const std::string& title,
                      const std::function<Status(int)>& table_dialogue, Context& context,
                      const lines::Services& services);

}  // namespace arcade::hosted
