#pragma once

#include <functional>
#include <memory>
#include <string>

#include "ui/kit/screen.hpp"
#include "ui/kit/services.hpp"
#include "ui/tables/control/contest_controller.hpp"
#include "ui/tables/control/contest_set_up.hpp"

namespace arcade::hosted {

/// The form. `enter` gives the screen of the contest that it has opened.
[[nodiscard]] kit::ScreenPtr contest_set_up_screen(
    ContestSetUp set_up, std::function<Result<kit::ScreenPtr>(GameId)> enter);

/// The entrants, and then the leader boards. A table's screen is opened on top of it.
[[nodiscard]] kit::ScreenPtr contest_screen(std::unique_ptr<ContestRoom> room,
                                            const std::string& title,
                                            std::function<Result<kit::ScreenPtr>(int)> table_screen,
                                            const kit::Services& services);

}  // namespace arcade::hosted
