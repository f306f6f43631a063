#pragma once

#include "ui/lobby/context.hpp"

namespace arcade::dice {

[[nodiscard]] online::SharedGameDescription shared_description(online::Context& context);

/// Its overview and its replay, for that player.
[[nodiscard]] GameMode shared_mode(const std::string& player);

}  // namespace arcade::dice
